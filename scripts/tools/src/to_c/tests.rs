//! Tests on modules assembled here, so that they need no WebAssembly target.

use super::*;

fn sized(bytes: &[u8]) -> Vec<u8> {
    assert!(bytes.len() < 128);
    [&[bytes.len() as u8], bytes].concat()
}

/// A module that imports `quit` as function 0 and runs `code` with the locals a and b
/// (32 bits) and c (64 bits). Function 2 only traps. Memory has "hi" at address 8.
fn module(code: &[u8]) -> Vec<u8> {
    let body = sized(&[&[2, 2, 0x7f, 1, 0x7e], code, &[0x0b]].concat());
    let sections: [(u8, &[u8]); 8] = [
        (1, &[2, 0x60, 1, 0x7f, 0, 0x60, 0, 0]),
        (2, b"\x01\x01c\x04quit\0\0"),
        (3, &[2, 1, 1]),
        (5, &[1, 0, 1]),
        (6, &[1, 0x7f, 1, 0x41, 16, 0x0b]),
        (7, b"\x01\x0ato_c_start\0\x01"),
        (10, &[&[2], &body[..], &[3, 0, 0, 0x0b]].concat()),
        (11, b"\x01\0\x41\x08\x0b\x02hi"),
    ];
    let sections = sections.map(|(id, bytes)| [vec![id], sized(bytes)].concat());
    [b"\0asm\x01\0\0\0".to_vec(), sections.concat()].concat()
}

fn to_c(wasm: &[u8]) -> Result<String, Refusal> {
    Ok(runtime::program(&decode::module(wasm)?, DEFAULT)?
        .c
        .replace('\n', ""))
}

#[track_caller]
fn assert_becomes(code: &[u8], statements: &str) {
    let c = to_c(&module(code)).unwrap();
    let ends_with = |before| c.contains(&format!("{before}{statements}}}"));
    assert!(ends_with(';') || ends_with('{'), "{c}");
}

#[test]
fn expressions_fold_with_only_the_parentheses_that_they_need() {
    assert_becomes(
        &[0x20, 0, 0x20, 1, 0x6a, 0x41, 3, 0x6c, 0x21, 0],
        "a=(a+b)*3;",
    );
    assert_becomes(
        &[0x20, 0, 0x20, 1, 0x41, 3, 0x6c, 0x6a, 0x21, 0],
        "a=a+b*3;",
    );
    assert_becomes(
        &[0x20, 0, 0x20, 1, 0x20, 0, 0x6b, 0x6b, 0x21, 0],
        "a=a-(b-a);",
    );
    assert_becomes(&[0x20, 0, 0x41, 0x70, 0x6a, 0x21, 0], "a=a-16;");
}

#[test]
fn arithmetic_is_unsigned_and_shifts_stay_in_range() {
    assert_becomes(&[0x41, 1, 0x20, 1, 0x74, 0x21, 0], "a=(U)1<<(b&31);");
    assert_becomes(&[0x20, 0, 0x41, 33, 0x75, 0x21, 0], "a=(U)((I)a>>1);");
    assert_becomes(
        &[0x20, 0, 0x45, 0x20, 1, 0x45, 0x6b, 0xad, 0x21, 2],
        "c=(W)((U)!a-!b);",
    );
}

#[test]
fn a_value_is_saved_before_what_it_reads_changes() {
    assert_becomes(&[0x20, 0, 0x20, 1, 0x21, 0, 0x21, 1], "d=a;a=b;b=d;");
    let load_then_store = [0x20, 0, 0x28, 2, 4, 0x20, 0, 0x20, 1, 0x36, 2, 4, 0x21, 1];
    assert_becomes(&load_then_store, "d=R4(a+4);R4(a+4)=b;b=d;");
}

/// No compiler that CI has can show this fault of GCC 4.4.0, so the text is tested.
#[test]
fn a_signed_comparison_is_saved_before_it_chooses() {
    let least = |less: &[u8]| {
        [
            &[0x20, 0, 0x41, 9, 0x20, 0, 0x41, 9],
            less,
            &[0x1b, 0x21, 0],
        ]
        .concat()
    };
    assert_becomes(&least(&[0x48]), "d=(I)a<(I)9;a=d?a:9;");
    assert_becomes(&least(&[0x48, 0x45]), "d=!((I)a<(I)9);a=d?a:9;");
    assert_becomes(&least(&[0x49]), "a=a<9?a:9;");
    let wide = [0x20, 2, 0x42, 9, 0x20, 2, 0x42, 9, 0x55, 0x1b, 0x21, 2];
    assert_becomes(&wide, "d=(L)c>(L)9;c=d?c:9;");
}

#[test]
fn only_an_atom_is_cast_to_a_signed_type() {
    let least = [0x20, 1, 0x20, 0, 0x20, 1, 0x20, 0, 0x49, 0x1b];
    assert_becomes(
        &[&least[..], &[0xac, 0x21, 2]].concat(),
        "d=b<a?b:a;c=(W)(I)d;",
    );
    assert_becomes(
        &[0x41, 0, 0x20, 1, 0x6b, 0x41, 3, 0x6d, 0x21, 0],
        "d=0-b;a=(U)((I)d/(I)3);",
    );
    assert_becomes(
        &[0x42, 0, 0x20, 2, 0x7d, 0x42, 3, 0x7f, 0x21, 2],
        "d=0-c;c=(W)((L)d/(L)3);",
    );
}

#[test]
fn no_wide_number_is_divided_by_what_may_be_a_negative_constant() {
    let by_least_i32 = [0x20, 2, 0x42, 0x80, 0x80, 0x80, 0x80, 0x78, 0x7f, 0x21, 2];
    assert_becomes(&by_least_i32, "c=Div(c,18446744071562067968ULL);");
    assert_becomes(&[0x42, 9, 0x20, 2, 0x7f, 0x21, 2], "c=Div(9,c);");
}

#[test]
fn no_wide_number_is_shifted_by_31() {
    let shifted = |opcode| [0x20, 2, 0x42, 31, opcode, 0x21, 2];
    assert_becomes(&shifted(0x88), "c=c>>32<<1|(W)((U)c>>31);");
    assert_becomes(&shifted(0x87), "c=(W)((L)c>>32)<<1|(W)((U)c>>31);");
}

#[test]
fn a_wide_shift_hides_its_distance_behind_a_global_that_no_other_program_has() {
    let table = [
        (0x86, "c=(W)1<<(c&D);"),
        (0x87, "c=(W)((L)1>>(c&D));"),
        (0x88, "c=(W)1>>(c&D);"),
        (0x89, "c=(W)1<<(c&D)|(W)1>>(0-c&D);"),
        (0x8a, "c=(W)1>>(c&D)|(W)1<<(0-c&D);"),
    ];
    let c = |code: &[u8]| {
        runtime::program(&decode::module(&module(code)).unwrap(), DEFAULT)
            .unwrap()
            .c
    };
    for (opcode, statement) in table {
        let code = [0x42, 1, 0x20, 2, opcode, 0x21, 2];
        assert_becomes(&code, statement);
        assert!(c(&code).contains("\nU D=63;\n"));
    }
    let narrow = [0x41, 1, 0x20, 1, 0x74, 0x21, 0];
    let by_a_constant = [0x20, 2, 0x42, 5, 0x86, 0x21, 2];
    let and_div = [0x20, 2, 0x20, 2, 0x20, 2, 0x7f, 0x83, 0x21, 2];
    for code in [&narrow[..], &by_a_constant, &and_div] {
        assert!(!c(code).contains("D=63"));
    }
}

/// Asserts the statements, and that `D` is declared once if they use it, and else not at all.
#[track_caller]
fn assert_becomes_with_its_global(code: &[u8], statements: &str) {
    assert_becomes(code, statements);
    let declarations = to_c(&module(code)).unwrap().matches("U D=63;").count();
    assert_eq!(declarations, statements.contains('D').into());
}

#[test]
fn a_narrow_remainder_hides_a_divisor_that_is_no_constant() {
    #[rustfmt::skip]
    let table: [(&[u8], &str); 5] = [
        (&[0x20, 0, 0x20, 1, 0x70, 0x21, 0], "a=a%(b+D-63);"),
        (&[0x41, 9, 0x20, 1, 0x41, 1, 0x72, 0x70, 0x21, 0], "a=9%((b|1)+D-63);"),
        (&[0x20, 0, 0x41, 9, 0x70, 0x21, 0], "a=a%9;"),
        (&[0x20, 0, 0x20, 1, 0x6e, 0x21, 0], "a=a/b;"),
        (&[0x20, 2, 0x20, 2, 0x82, 0x21, 2], "c=c%c;"),
    ];
    for (code, statement) in table {
        assert_becomes_with_its_global(code, statement);
    }
}

#[test]
fn the_least_signed_number_is_hidden_wherever_it_stands() {
    let least_i: &[u8] = &[0x41, 0x80, 0x80, 0x80, 0x80, 0x78];
    let largest_i: &[u8] = &[0x41, 0xff, 0xff, 0xff, 0xff, 0x07];
    let least_l: &[u8] = &[&[0x42][..], &[0x80; 9], &[0x7f]].concat();
    let bit_31: &[u8] = &[0x42, 0x80, 0x80, 0x80, 0x80, 0x08];
    #[rustfmt::skip]
    let table: [(&[u8], &[u8], &str); 8] = [
        (least_i, &[0x21, 0], "a=2147483648u+D-63;"),
        (least_l, &[0x21, 2], "c=9223372036854775808ULL+D-63;"),
        (least_i, &[0x20, 0, 0x20, 1, 0x45, 0x1b, 0x21, 0], "a=!b?2147483648u+D-63:a;"),
        (least_i, &[0x20, 0, 0x6c, 0x21, 0], "a=(2147483648u+D-63)*a;"),
        (least_i, &[0x20, 0, 0x48, 0x21, 0], "d=2147483648u+D-63;a=(I)d<(I)a;"),
        (least_i, &[0x10, 0], "F0(2147483648u+D-63);"),
        (largest_i, &[0x21, 0], "a=2147483647;"),
        (bit_31, &[0x21, 2], "c=2147483648ULL;"),
    ];
    for (constant, rest, statement) in table {
        assert_becomes_with_its_global(&[constant, rest].concat(), statement);
    }
}

#[test]
fn a_choice_by_a_variable_is_a_mask() {
    let choice = [0x41, 4, 0x41, 3, 0x20, 1, 0x1b, 0x21, 0];
    assert_becomes(&choice, "a=((U)4^3)&(U)0-!b^4;");
}

#[test]
fn a_fixed_frame_is_a_macro_unless_its_variable_changes() {
    let code = [0x23, 0, 0x41, 16, 0x6b, 0x22, 0, 0x28, 2, 4, 0x21, 1];
    assert_becomes(&code, "a=(U)sizeof M-16;b=R4(Z0+4);");
    assert!(to_c(&module(&code))
        .unwrap()
        .contains("#define Z0 ((U)sizeof M-16)"));
    assert_becomes(&[&code[..], &[0x20, 1, 0x21, 0]].concat(), "b=R4(a+4);a=b;");
}

#[test]
fn blocks_and_loops_become_labels() {
    let code = [
        0x02, 0x40, 0x03, 0x40, 0x20, 0, 0x0d, 1, 0x0c, 0, 0x0b, 0x0b,
    ];
    assert_becomes(&code, "b:J(a)a;K b;a:;");
}

#[test]
fn a_panic_is_dropped_but_an_exit_is_kept() {
    assert_becomes(&[0x10, 2, 0x00], "X;");
    assert_becomes(&[0x41, 1, 0x10, 0, 0x00], "F0(1);X;");
}

#[test]
fn data_is_copied_in_before_the_entry_runs() {
    let c = to_c(&module(&[])).unwrap();
    assert!(
        c.ends_with("int main(void){memcpy(A+8,\"hi\",2);F1();return 0;}"),
        "{c}"
    );
}

#[test]
fn what_is_not_supported_is_named() {
    let error = |code: &[u8]| to_c(&module(code)).unwrap_err().why;
    assert_eq!(error(&[0xfd]), "to-c does not support opcode 0xfd");
    assert!(error(&[0xba]).contains("floating point"));
    assert!(error(&[0x6a]).contains("an operand from outside"));
}

#[test]
fn the_limits_on_size_and_memory_hold() {
    let size = |lines| pasted_size("x\n".repeat(lines).as_bytes());
    assert_eq!(size(10_000), DEFAULT.bytes);
    assert!(too_long(0, size(10_001), DEFAULT)
        .why
        .contains("30003 bytes"));
    let wasm = module(&[]);
    let large = decode::Module {
        memory_bytes: 9 << 20,
        ..decode::module(&wasm).unwrap()
    };
    let kilobytes = 9215;
    assert!(runtime::program(
        &large,
        Options {
            kilobytes,
            ..DEFAULT
        }
    )
    .unwrap_err()
    .why
    .contains("9216 KB"));
}
