//! The heap and the two stacks of the C that `scripts/to-c` writes.

use crate::generated::COMPILERS;
use crate::programs::{c_of, program, same_as_rustc, to_c, to_c_with, WIDTHS};
use crate::source::{compilers, megabytes_on, CLANG, GCC};
use crate::support::*;
use std::process::Command;
use tools::project;
use tools::to_c::{AT_MEMORY_LIMIT, STACK_IS_FULL};

#[test]
fn large_frames_deep_recursion_and_long_vectors_share_a_small_memory() {
    let scratch = scratch();
    assert_eq!(same_as_rustc(&program("memory"), b""), 0);
    for bits in WIDTHS {
        let options = ["--usize-bits", bits, "--memory-limit", "8000"];
        let c = to_c_with(&scratch, &program("memory"), &options).stdout;
        let binary = compile(&scratch, &c, COMPILERS[0]);
        assert!(peak(vec![binary.into()], "") < 10_000);
    }
}

#[test]
fn a_small_program_touches_little_of_the_memory_that_it_declares() {
    let source = "use std::hint::black_box; fn main() {
        let (list, room) = black_box((vec![7; 1000], Vec::<u8>::with_capacity(80 << 20)));
        print!(\"{}\", list.len() + room.len());
    }";
    let scratch = scratch();
    for c in c_of(source) {
        assert_has(&c, &format!("char M[{}];", 96_000 * 1024));
        let binary = compile(&scratch, &c, "gcc -m32 -O1 -static");
        let kilobytes = peak(vec![binary.into()], "");
        assert!(kilobytes < 3000, "{kilobytes}");
    }
}

#[test]
fn running_out_of_either_stack_or_the_heap_says_which_and_is_exit_101() {
    let (memory, stack) = ("memory is full: 96000 KB;", "C's stack is full:");
    #[rustfmt::skip]
    let table = [
        ("let mut frame = [n; 999]; black_box(&mut frame); f(n + 1) + frame[5]", memory),
        ("if n == u32::MAX { 0 } else { f(n + 1) / 3 + f(n + 2) }", stack),
        ("black_box(vec![n; 25_000_000]).len() as u32", memory),
        ("let list = black_box(vec![n; 1000]); f(n + 1) + list[5]", memory),
    ];
    let scratch = scratch();
    for (body, message) in table {
        let source = format!("use std::hint::black_box; fn f(n: u32) -> u32 {{ {body} }} fn main() {{ print!(\"a\"); print!(\"{{}}\", f(0)) }}");
        for c in c_of(&source) {
            for compiler in &COMPILERS[..2] {
                let ran = feed(&compile(&scratch, &c, compiler), "");
                assert_eq!((ran.status, ran.stdout.as_str()), (101, "a"), "{body}");
                assert!(
                    ran.stderr.starts_with(message) && ran.stderr.lines().count() == 1,
                    "{ran:?}"
                );
            }
        }
    }
}

#[test]
fn a_program_that_can_fill_nothing_has_no_check_and_still_room_for_an_aligned_frame() {
    let source = "#[repr(align(64))] struct Wide([u8; 300_000]); fn main() {
        let mut wide = Wide([b'a'; 300_000]);
        std::io::Write::write(&mut std::io::stdout(), &std::hint::black_box(&mut wide).0[..3]).ok();
    }";
    assert!(c_of(source).iter().all(|c| !c.contains("stderr")));
    assert_eq!(same_as_rustc(source, b""), 0);
}

#[test]
fn a_size_past_32_bits_is_not_taken_for_a_small_one() {
    let scratch = scratch();
    let source = |body| format!("const N: usize = (1 << 32) + 16; fn main() {{ {body} }}");
    for body in [
        "std::hint::black_box(vec![0u8; N]);",
        "std::hint::black_box(Vec::<u8>::with_capacity(isize::MAX as usize));",
        "let mut v = std::hint::black_box(vec![1u8; 2000]); v.reserve_exact(N); std::hint::black_box(v);",
    ] {
        let c = to_c(&scratch, &source(body)).stdout;
        for compiler in COMPILERS {
            let ran = feed(&compile(&scratch, &c, compiler), "");
            assert_eq!(ran.status, 101, "{body}");
            assert_has(&ran.stderr, "memory is full");
        }
    }
    let ran = to_c(&scratch, &source("std::hint::black_box(&mut [0u8; N]);"));
    assert_eq!((ran.status, &*ran.stdout), (1, ""));
    assert_has(&ran.stderr, "KB of memory, over the limit");
}

#[test]
fn random_blocks_never_overlap_and_keep_their_bytes_and_their_zeros() {
    assert_eq!(same_as_rustc(&program("blocks"), b""), 0);
}

/// A program whose `main` does this, and then prints the `usize` that it gives.
fn printing(body: &str) -> String {
    format!(
        "use std::hint::black_box as b; fn main() {{ let n: usize = {{ {body} }}; print!(\"{{n}}\") }}"
    )
}

/// Rust for the numbers of the input, as a slice.
const GIVEN: &str = "std::io::read_to_string(std::io::stdin()).unwrap()
    .split(' ').map(|word| word.parse().unwrap()).collect::<Vec<usize>>()[..]";

/// On each input, the C must also print what the Rust prints.
fn assert_peak_is_near_the_rusts(source: &str, inputs: &[&str]) {
    let scratch = scratch();
    let rust = native(&scratch, source);
    let expected = Vec::from_iter(inputs.iter().map(|input| {
        let most = peak(vec![rust.clone().into()], input) * 3 / 2 + 2000;
        (input, feed(&rust, input), most)
    }));
    for c in c_of(source) {
        let binary = compile(&scratch, &c, COMPILERS[0]);
        for (input, answer, most) in &expected {
            assert_eq!(feed(&binary, input), *answer, "{input} {source}");
            let kilobytes = peak(vec![binary.clone().into()], input);
            assert!(
                kilobytes <= *most,
                "{kilobytes} KB, not {most}: {input} {source}"
            );
        }
    }
}

#[test]
fn short_blocks_that_stay_do_not_strand_rows_that_grow() {
    let source = printing(&format!(
        "let [count, growth, alive, least, spread, is_kept_first] = {GIVEN} else {{ panic!() }};
        let (mut rows, mut kept) = (vec![vec![]; alive], vec![]);
        for i in 0..count {{
            let mut keep = || kept.push(b(vec![1u8; least + i * 7919 % spread]));
            rows[i % alive] = vec![];
            if is_kept_first == 1 {{ keep() }}
            rows[i % alive] = b(vec![1u8; growth * i]);
            if is_kept_first == 0 {{ keep() }}
        }}
        kept.iter().map(Vec::len).sum()"
    ));
    let shapes = [
        "10000 8 2 32 1 0",
        "10000 8 2 464 1 0",
        "5000 64 3 400 1 1",
        "2000 800 2 8 600 0",
        "2000 800 3 8 2400 1",
        "2000 100 4 4096 1 0",
    ];
    assert_peak_is_near_the_rusts(&source, &shapes);
}

/// It must stay if it would take fresh memory or the hole after it, and move to the hole before it.
#[test]
fn a_block_that_shrinks_leaves_room_for_a_larger_one() {
    let source = printing(&format!(
        "let [kept, before, after] = {GIVEN} else {{ panic!() }};
        let [first, mut it, second] = [before, 20 << 20, after].map(|n| b(vec![1u8; n]));
        let last = b(vec![1u8; (before + after) / 100]);
        drop((first, second));
        it.truncate(kept);
        it.shrink_to_fit();
        b(vec![1u8; (22 << 20) + (before + after) * 3 / 4]).len() + b(it).len() + last.len()"
    ));
    let shapes = [
        "4096 0 0",
        "4097 0 0",
        "2000000 0 0",
        "20000 0 20000000",
        "20000 20000000 0",
    ];
    assert_peak_is_near_the_rusts(&source, &shapes);
}

#[test]
fn a_block_that_fills_the_memory_can_shrink() {
    let body = "let mut it = b(Vec::with_capacity(23_000_000));
        it.extend(0..2_800_000u32); it.shrink_to_fit(); b(it).len()";
    assert_peak_is_near_the_rusts(&printing(body), &[""]);
}

/// Blocks that all stayed would split the holes that longer and longer rows need.
#[test]
fn shrunken_blocks_that_are_kept_do_not_strand_rows_that_grow() {
    let source = printing(&format!(
        "let [count, growth, whole, part] = {GIVEN} else {{ panic!() }};
        let (mut row, mut kept) = (vec![], vec![]);
        for i in 0..count {{
            row = b(vec![1u8; growth * i]);
            let mut it = b(vec![1u8; whole]);
            it.truncate(part);
            kept.push(it.into_boxed_slice());
        }}
        b(kept).len() + row.len()"
    ));
    let shapes = [
        "1500 100 150000 900",
        "1500 100 150000 6000",
        "1500 100 150000 18000",
        "300 8000 2000000 6000",
        "300 8000 2000000 18000",
    ];
    assert_peak_is_near_the_rusts(&source, &shapes);
}

#[test]
fn the_peak_is_near_that_of_the_rust() {
    let bodies = [
        // Small blocks of ever other sizes, and then one large block in their place.
        "(1..60).map(|k| b(vec![vec![1u8; 16 * k]; 1000]).len()).sum()",
        "let all = b(vec![vec![1u8; 100]; 200_000]); let last = b(Box::new(1));
         drop(all); b(vec![1u8; 20 << 20]).len() + *last",
        // An answer that is kept must not hold a table's place.
        "let kept = |k: usize| b(vec![1u8; (20 << 20) + 5000 * k]).len().to_string();
         b(Vec::from_iter((0..3).map(kept))).len()",
        // The same, where no short block comes before the first table.
        "let mut kept = vec![];
         for k in 0..3 { let table = b(vec![1u8; (20 << 20) + 5000 * k]); kept.push(b(table.len())) }
         b(kept).len()",
        // Blocks that are freed from the last to the first make room for a large one.
        "let mut all = b(vec![vec![1u8; 2000]; 11_000]); while b(all.pop()).is_some() {}
         b(vec![1u8; 20 << 20]).len()",
        // A few free blocks that are too short must not hide the many that fit.
        "let apart = |count, size| -> (Vec<_>, Vec<_>) {
             b((0..count).map(|_| (vec![1u8; size], vec![1u8; 300])).unzip())
         };
         let ((long, x), (short, y)) = (apart(10_000, 2000), apart(20, 1100));
         drop((long, short)); b(vec![vec![1u8; 2000]; 10_000]).len() + x.len() + y.len()",
        "let (mut x, mut y) = (vec![], vec![]);
         for n in 0..1_500_000u64 { x.push(n); y.push(n) } b((x, y)).0.len()",
        "let short = |_| { let mut it = b(vec![1u8; 100_000]); it.truncate(500); it.shrink_to_fit(); it };
         b(Vec::from_iter((0..500).map(short))).len()",
        "#[repr(align(4096))] struct Wide(u8); (0..20_000).map(|_| b(Box::new(Wide(1))).0 as usize).sum()",
        // A table that is hardly used grows and shrinks where it is, after a small or a large hole.
        "let mut it = b(vec![0u32; 8_000_000]); it.push(1); b(it).len()",
        "let mut it = b(vec![0u32; 8_000_000]); it.truncate(5_000_000); it.shrink_to_fit(); b(it).len()",
        "let (first, mut it) = b((Vec::<u8>::with_capacity(8 << 20), vec![0u8; 30 << 20]));
         drop(first); it.push(1); it.shrink_to_fit(); b(it).len()",
        // A list that is full of numbers takes the place of one that has gone.
        "let (first, mut it) = b((vec![1u8; 30 << 20], vec![1u8; 1 << 20]));
         drop(first); it.resize(30 << 20, 1); b(it).len()",
    ];
    for body in bodies {
        assert_peak_is_near_the_rusts(&printing(body), &[""]);
    }
}

/// Windows counts a page from its first read, and Linux only from its first write.
#[test]
fn the_peak_counts_each_page_that_windows_counts() {
    #[rustfmt::skip]
    let table = [
        // Zeros in fresh memory, and then in the same place again.
        ("(0..2).map(|_| b(vec![0u8; 20 << 20]).len()).sum()", 40 << 20, 20),
        // The second table makes the first one move, which reads it all.
        ("let (mut it, other) = b((vec![0u8; 20 << 20], vec![0u8; 1 << 20]));
          it.push(1); b(it).len() + other.len()", (21 << 20) + 1, 40),
    ];
    for (body, answer, megabytes) in table {
        let output = format!("{answer}\n");
        for c in c_of(&printing(body)) {
            let counted = megabytes_on(GCC, "poj1000", &c, &output);
            assert!(counted.abs_diff(megabytes) < 4, "{counted} MB: {body}");
        }
    }
}

/// The short blocks would fill the first pool exactly, and a hole starts where that ends.
/// Their list is an array, because any other short block would spoil the fit.
#[test]
fn a_pool_that_is_used_up_damages_no_neighbour() {
    let body = "let [first, second] = [1, 2].map(|byte| b(vec![byte as u8; 100_000]));
        drop(first);
        let all: [_; 100] = b(std::array::from_fn(|byte| vec![byte as u8; 4096]));
        all.iter().chain([&second]).flatten().map(|&byte| byte as usize).sum()";
    assert_eq!(same_as_rustc(&printing(body), b""), 0);
}

#[test]
fn a_tiny_vector_takes_16_bytes() {
    let scratch = scratch();
    let source = printing("b(Vec::from_iter((0..1 << 20).map(Box::<u32>::new))).len()");
    // The list of them has 8 MB.
    let c = to_c_with(&scratch, &source, &["--memory-limit", "25000"]).stdout;
    assert_eq!(feed(&compile(&scratch, &c, "tcc"), "").stdout, "1048576");
}

/// How many conditional jumps the C of this program meets. Unlike its time, that never varies.
fn steps(body: &str) -> u64 {
    let scratch = scratch();
    let c = to_c(&scratch, &printing(body)).stdout;
    let counting = "static unsigned long long steps;\n#define J(c) if(steps++,c)goto\n\
        __attribute__((destructor)) static void say(void){fprintf(stderr,\"%llu\",steps);}";
    let c = c.replace("#define J(c) if(c)goto", counting);
    let ran = feed(&compile(&scratch, &c, "gcc -O1"), "");
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.stderr.parse().unwrap()
}

#[test]
fn many_free_blocks_make_no_call_slower() {
    for count in [1000, 20_000] {
        // No two of the freed blocks are neighbours, and each is too short for a new one.
        let steps = steps(&format!(
            "let block = |size| b(Vec::<u8>::with_capacity(size));
             let (x, y): (Vec<_>, Vec<_>) = (0..{count}).map(|_| (block(1100), block(1100))).unzip();
             drop(x); b(Vec::from_iter((0..{count}).map(|_| block(1200)))).len() + y.len()"
        ));
        assert!(steps < 1000 * count, "{steps} steps for {count} blocks");
    }
}

#[test]
fn holes_that_are_too_short_cost_a_request_few_steps() {
    let with_holes = |holes: u32| {
        let [none, many] = [0, 10_000].map(|requests| {
            steps(&format!(
                "let block = |size| b(Vec::<u8>::with_capacity(size));
                 let (mut x, y): (Vec<_>, Vec<_>) = (0..100).map(|_| (block(280), block(280))).unzip();
                 x.truncate(100 - {holes});
                 (0..b({requests})).map(|_| block(400).len()).sum::<usize>() + b((x, y)).0.len()"
            ))
        });
        (many - none) / 10_000
    };
    let [without, with] = [0, 100].map(with_holes);
    assert!(with < without + 6, "{with} steps, not {without}");
}

#[test]
fn zeros_are_not_read_in_fresh_or_in_reused_memory() {
    assert!(steps("(0..2).map(|_| b(vec![0u8; 80 << 20]).len()).sum()") < 1000);
}

#[test]
fn a_block_that_is_only_partly_fresh_is_all_zero() {
    let body = "[16, 5000, 200_000, 3 << 20].iter().map(|&size| {
        b(vec![1u8; size]);
        b(vec![0u8; size + 1000]).iter().filter(|&&byte| byte != 0).count()
    }).sum()";
    assert_eq!(same_as_rustc(&printing(body), b""), 0);
}

#[test]
fn memory_that_the_stack_has_had_is_not_taken_for_zero() {
    // Each leaves ones in the upper half of the memory.
    let table = [
        ("fixed", "b(&mut [1u8; 1 << 20]);"),
        ("nested", "b(&mut [1u8; 200]); large();"),
        ("recursive", "down(1000);"),
        (
            "leaf",
            "b(&mut MaybeUninit::<[u8; 1 << 20]>::uninit()); leaf();",
        ),
    ];
    let scratch = scratch();
    for (kind, body) in table {
        let source = format!(
            "use std::{{hint::black_box as b, mem::MaybeUninit}};
            #[inline(never)] fn large() {{ b(&mut [1u8; 1 << 20]); }}
            #[inline(never)] fn leaf() {{ b(&mut [1u64; 8]); }}
            fn down(n: u32) {{ let ones = b([1u8; 1000]); if n > 0 {{ down(n - 1) }} b(&ones); }}
            #[inline(never)] fn use_stack() {{ {body} }}
            #[inline(never)] fn count() {{
                print!(\"{{}}\", b(vec![0u8; 3 << 20]).iter().filter(|&&byte| byte != 0).count())
            }}
            fn main() {{ use_stack(); count() }}"
        );
        for bits in WIDTHS {
            let options = ["--usize-bits", bits, "--memory-limit", "3600"];
            let c = to_c_with(&scratch, &source, &options).stdout;
            assert!(kind != "fixed" || c.contains("sizeof M-1048"), "{c}");
            let ran = feed(&compile(&scratch, &c, COMPILERS[0]), "");
            assert_eq!((ran.status, &*ran.stdout), (0, "0"), "{kind}");
        }
    }
}

#[track_caller]
fn assert_stack_is_full(ran: Ran, why: &str) {
    assert_eq!((ran.status, &*ran.stdout), (101, ""));
    let message = format!("{STACK_IS_FULL}: the recursion is too deep; {why}\n");
    assert_eq!(ran.stderr, message);
}

#[test]
fn stack_size_gives_a_stack_as_large_as_the_memory_limit() {
    let scratch = scratch();
    let others = ["clang -m32 -O1", "clang++ -O2 -x c++"];
    for c in c_of(&deep(WITH_STACK_SIZE)) {
        for compiler in [COMPILERS[0], COMPILERS[1], COMPILERS[3]]
            .iter()
            .chain(&others)
        {
            let binary = compile(&scratch, &c, compiler);
            assert_eq!(feed(&binary, "500007").stdout, "7\n", "{compiler}");
            assert_stack_is_full(feed(&binary, "100000000"), AT_MEMORY_LIMIT);
        }
    }
    let c = to_c_with(
        &scratch,
        &deep(WITH_STACK_SIZE),
        &["--memory-limit", "12000"],
    )
    .stdout;
    let binary = compile(&scratch, &c, COMPILERS[0]);
    assert_stack_is_full(feed(&binary, "500007"), AT_MEMORY_LIMIT);
}

#[test]
fn with_the_usual_stack_it_says_why_it_has_no_larger_one() {
    let scratch = scratch();
    let [c, unasked] =
        [WITH_STACK_SIZE, "Builder::new()"].map(|it| to_c(&scratch, &deep(it)).stdout);
    let other_processor = c.replace("defined __i386__", "defined __arm__");
    let no_block = c.replace("malloc(n+", "calloc(n,n+");
    #[rustfmt::skip]
    let table = [
        (&unasked, COMPILERS[0], "run it in a thread with stack_size, which needs GCC or clang on x86"),
        (&c, "tcc", "stack_size needs GCC or clang on x86"),
        (&other_processor, COMPILERS[0], "stack_size needs GCC or clang on x86"),
        (&no_block, COMPILERS[0], "this machine gave no larger stack"),
    ];
    for (c, compiler, why) in table {
        let binary = compile(&scratch, c, compiler);
        assert_eq!(feed(&binary, "5007").stdout, "7\n");
        assert_stack_is_full(feed(&binary, "500007"), why);
    }
}

#[test]
fn where_the_whole_stack_cannot_be_had_it_takes_a_part() {
    let scratch = scratch();
    let c = to_c(&scratch, &deep(WITH_STACK_SIZE)).stdout;
    let binary = compile(&scratch, &c, COMPILERS[0]);
    // The C's other memory takes 96,000 of these KB.
    let limited = |depth: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -v 160000 && exec \"$0\""]);
        ran(shell.arg(&binary).stdin(file_of(depth.as_bytes())))
    };
    assert_eq!(limited("500007").stdout, "7\n");
    assert_stack_is_full(limited("100000000"), "this machine gave no larger stack");
}

#[test]
fn the_large_stack_is_aligned_as_the_usual_one_is() {
    let scratch = scratch();
    let c = to_c(&scratch, &deep(WITH_STACK_SIZE)).stdout;
    let functions = c.split_once("int main(void)").unwrap().0;
    let probe = "void Say(void){printf(\"%d \",(int)((size_t)__builtin_frame_address(0)%16));}
        void SayAndEnd(void){printf(\"%d \",(int)((size_t)__builtin_frame_address(0)%16));exit(0);}
        int main(void){void(*volatile say)(void)=Say;say();Move(SayAndEnd,9000001);return 1;}";
    for (compiler, offsets) in [("gcc -m32", "8 8 "), ("gcc -m64", "0 0 ")] {
        let ran = feed(
            &compile(&scratch, &[functions, probe].concat(), compiler),
            "",
        );
        assert_eq!((ran.status, &*ran.stdout), (0, offsets), "{compiler}");
    }
}

#[test]
fn only_stack_size_brings_assembly_and_then_the_header_says_so() {
    let unused = deep("Builder::new()")
        + &format!("fn _unused() {{ std::thread::{WITH_STACK_SIZE}; }} // __asm__");
    for (source, has_it) in [(deep(WITH_STACK_SIZE), true), (unused, false)] {
        for c in c_of(&source) {
            let (header, code) = c.split_once("#include <stdio.h>").unwrap();
            assert_eq!(header.contains("has inline assembly"), has_it);
            assert_eq!(code.contains("asm"), has_it);
        }
    }
}

#[test]
fn the_sanitizers_have_nothing_to_say_of_a_large_stack() {
    let scratch = scratch();
    let c = to_c_with(
        &scratch,
        &deep(WITH_STACK_SIZE),
        &["--memory-limit", "20000"],
    )
    .stdout;
    scratch.file("deep.c", &c).unwrap();
    for commands in [GCC, CLANG] {
        // The stack is nearly full, so the sanitizers' larger frames do not fit.
        let binary = compile(&scratch, &c, &format!("{} -m32 -O1", commands[0]));
        let depths = Vec::from_iter((1..2000).map(|thousands| format!("{thousands}007")));
        let fitting = depths.partition_point(|depth| feed(&binary, depth).status == 0);
        for (name, at) in [("shallow", 100), ("deep", fitting * 9 / 10)] {
            project::write_pair(&scratch.0.join("data"), name, &depths[at], "7\n").unwrap();
        }
        let words = [
            "check",
            "hdu1000",
            "--source",
            "deep.c",
            "--fixtures",
            "data",
        ];
        let ran = ran(tool_in(&scratch.0, &words).env("PATH", compilers(&scratch, commands)));
        assert_eq!((ran.status, &*ran.stderr), (0, ""), "{ran:?}");
        assert!(!ran.stdout.contains("deep.c"), "{ran:?}");
    }
}

#[test]
fn a_short_block_that_comes_and_goes_is_never_listed() {
    let [none, many] = [0, 10_000].map(|count| {
        steps(&format!(
            "(0..b({count})).map(|_| b(Vec::<u8>::with_capacity(4000)).len()).sum()"
        ))
    });
    assert!(many - none < 30 * 10_000, "{many} steps");
}
