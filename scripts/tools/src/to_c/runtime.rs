//! Puts the C file together: memory, helpers, the translated functions and `main`.

use super::callee::Callee;
use super::decode::{Body, Module};
use super::options::{Options, Refusal};
use super::reader::Type;
use super::translate::{self, Translated};
use super::words::words;
use std::collections::BTreeSet;

/// More than the few bytes by which aligning frames may lengthen the stack.
const STACK_SLACK: u64 = 1 << 16;
/// How the C's message ends if it has used all that `--memory-limit` gives it.
pub const AT_MEMORY_LIMIT: &str = "see to-c --memory-limit";
/// How the message of `Deep` starts.
pub const STACK_IS_FULL: &str = "C's stack is full";
/// A stack from `malloc` is never smaller than the one that Unix gives.
const LEAST_STACK: u64 = 8 << 20;
const LINE_WIDTH: usize = 100;

/// Short names keep a file under the limit. X is a panic.
/// V marks the variables: without `-O`, GCC keeps no others in registers. Even so, a small edit
/// of the input block can cost a third at `-O0`, if the number being read ends up in memory.
/// Y lets a type be read at any address, whatever was stored there. It is for the
/// compilers that would assume otherwise; Visual C++ and tcc do not.
/// The judges are said to use MinGW's GCC 4.4.0 and Visual C++ 2008, on 32-bit Windows.
/// N makes each access to memory volatile on GCC 4.4, which may else delete a store that is still
/// needed (its bug 39794). A is the memory as C's library takes it, without `volatile`.
/// There is no `#pragma GCC optimize`, since GCC 4.4.0 for MinGW crashes on it without `-O`.
/// In an `#if`, a name that is not defined counts as 0.
const PRELUDE: &str = r#"#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if __BYTE_ORDER__!=__ORDER_LITTLE_ENDIAN__
#error "little-endian only"
#endif
#if __GNUC__*100+__GNUC_MINOR__==404
#define N volatile
#else
#define N
#endif
#if __GNUC__||__clang__
#define Y N __attribute__((may_alias,aligned(1)))
#else
#define Y
#endif
#if __cplusplus>=201103L
#define V
#else
#define V register
#endif
#define X exit(101)
#define S static
#define J(c) if(c)goto
#define K goto
#define A (char*)M
typedef unsigned U;typedef int I;
typedef unsigned long long W;typedef long long L;
"#;

/// Each is written only if it is used, and uses none that comes after it.
/// R2, R4 and R8 are that many bytes of memory, to read or to assign.
/// R1 is a signed byte. As `M[a]`, it would make GCC warn of a dead loop in `core`.
/// Deep watches C's own stack, which has 2 MB with MinGW and 8 MB on Unix. Calls may take Room.
/// Move calls f, which never returns, on a stack with n bytes of room, or as many as it can get. The
/// block has more below for C's library, and more above for what a caller on Windows must leave.
/// Why tells the user why the stack is no larger.
/// Mul stores the 128-bit product of (a, b) and (c, d), low half first, at r. It calls
/// Rust's own routine f only if a factor has more than 32 bits.
/// Div divides in 64 bits with signs. GCC 4.4.0 gets that wrong when it knows that the
/// divisor is -2^31 (like its bug 42099).
/// D hides a value from GCC 4.4.0, which cannot know a global that is not `static` or `const`.
/// It masks the distance of a wide shift, since `a>>n&1` is wrong if GCC finds that n is 31, as
/// when it peels a loop. `expression.rs` also writes `x+D-63` for a divisor and the least number.
/// E has the heap's marks. Q is the lowest value that the stack pointer has had.
const HELPERS: [(&str, &str); 19] = [
    ("D", "U D=63;"),
    ("E", "S unsigned char E[sizeof M/128];"),
    ("Q", "S U Q=sizeof M;"),
    (
        "Room",
        "#ifdef _WIN32\nS size_t Room=1950000;\n#else\nS size_t Room=7500000;\n#endif",
    ),
    (
        "Why",
        r#"S const char*Why="run it in a thread with stack_size, which needs GCC or clang on x86";"#,
    ),
    (
        "Deep",
        r#"S void Deep(void){S size_t top;char here;size_t at=(size_t)&here;
#ifdef __GNUC__
at=(size_t)__builtin_frame_address(0);
#endif
if(top<at)top=at;
if(top-at>Room)fprintf(stderr,"C's stack is full: the recursion is too deep; %s\n",Why),X;}"#,
    ),
    (
        "Move",
        r#"S void Move(void(*f)(void),size_t n){
#if (defined __GNUC__ || defined __clang__) && (defined __i386__ || defined __x86_64__)
S char*volatile block;Why="see to-c --memory-limit";
while(!(block=(char*)malloc(n+500000))){
Why="this machine gave no larger stack";n-=n/8;if(n<Room)return;}
Room=n;n=(size_t)block+n+499000&~(size_t)15;
#ifdef __x86_64__
__asm__ __volatile__("mov %%rax,%%rsp\n\tcall *%%rcx"::"a"(n),"c"(f):"memory");
#else
__asm__ __volatile__("mov %%eax,%%esp\n\tcall *%%ecx"::"a"(n),"c"(f):"memory");
#endif
#else
Why="stack_size needs GCC or clang on x86";
#endif
}"#,
    ),
    (
        "R1",
        "typedef signed char Y T1;\n#define R1(a) (*(T1*)&M[a])",
    ),
    (
        "R2",
        "typedef unsigned short Y T2;\n#define R2(a) (*(T2*)&M[a])",
    ),
    ("R4", "typedef U Y T4;\n#define R4(a) (*(T4*)&M[a])"),
    ("R8", "typedef W Y T8;\n#define R8(a) (*(T8*)&M[a])"),
    (
        "Mul",
        "#define Mul(f,r,a,b,c,d) if(((W)(a)|(c))>>32|(b)|(d))f(r,a,b,c,d);\\\n\
         else R8(r)=(W)(U)(a)*(U)(c),R8((r)+8)=0",
    ),
    (
        "Div",
        "S W Div(W a,W b){if(b==0-2147483648ULL)return 0-(W)((L)a/(L)2147483648ULL);\n\
         return(W)((L)a/(L)b);}",
    ),
    ("Copy", "#define Copy(a,b,n) memmove(A+(a),A+(b),n)"),
    ("Fill", "#define Fill(a,v,n) memset(A+(a),(v)&255,n)"),
    (
        "Pop",
        "S U Pop(W v){v-=v>>1&~0ULL/3;v=(v&~0ULL/5)+(v>>2&~0ULL/5);\n\
         return(U)((v+(v>>4)&~0ULL/17)*(~0ULL/255)>>56);}",
    ),
    ("Ctz8", "S U Ctz8(W v){return Pop(~v&v-1);}"),
    (
        "Ctz4",
        "#ifdef __GNUC__\n\
         #define Ctz4(v) ((v)?(U)__builtin_ctz(v):32)\n\
         #else\n\
         S U Ctz4(U v){return Pop(~v&v-1);}\n\
         #endif",
    ),
    (
        "Clz",
        "S U Clz(W v){U n;for(n=1;n<64;n*=2)v|=v>>n;return Pop(~v);}",
    ),
];

#[derive(Debug)]
pub struct Program {
    /// All but the header comment.
    pub c: String,
    /// Whether it has the assembly that moves it to a large stack.
    pub has_large_stack: bool,
}

/// The C for a module. Its memory is one array: the data, the heap growing upwards from
/// there, and the stack growing down from the end.
pub fn program(module: &Module, options: Options) -> Result<Program, Refusal> {
    let (kilobytes, address) = (options.kilobytes, module.address.name());
    let (entry, data_end) = (Callee::Function(module.entry), module.memory_bytes);
    let mut walk = Walk {
        module,
        seen: BTreeSet::new(),
        recursive: BTreeSet::new(),
        functions: Vec::new(),
    };
    walk.visit(entry)?;

    let mut c = String::new();
    for callee in &walk.recursive {
        c += &(callee.prototype(module) + ";");
    }
    let top = format!("({address})sizeof M");
    let (nested, mut bases) = (walk.nested(), Vec::new());
    for (callee, body) in &walk.functions {
        c += &format!("{}{{{}", callee.prototype(module), body.variables);
        c.extend(walk.recursive.contains(callee).then_some("Deep();"));
        // A frame at a fixed address saves a register, and 32-bit machines have few.
        // The address is a macro, because without `-O` GCC would read a variable each time.
        let (mut statements, mut base) = (body.statements.clone(), body.base.clone());
        if body.frame > 0 && !nested.contains(callee) {
            statements = statements.replace('G', &top);
            if let Some(name) = &mut base {
                *name = format!("Z{}", bases.len());
                bases.push(format!("#define {name} ({top}-{})\n", body.frame));
            }
        }
        c += &statements.replace('Z', &base.unwrap_or_default());
        c.push('}');
    }
    c = bases.concat() + &wrapped(&c);
    let (has_large_stack, mut start) = (walk.imports("stack_size"), format!("{entry}();"));
    if has_large_stack {
        let bytes = LEAST_STACK.max(kilobytes * 1024);
        start = format!("Move({entry},{bytes});{start}");
    }
    for (name, helper) in HELPERS.iter().rev() {
        if [&c, &start].iter().any(|it| words(it).contains(name)) {
            c = format!("{}\n{c}", for_addresses(helper, module.address));
        }
    }

    let frames = walk.functions.iter().map(|function| function.1.frame);
    let needed = (data_end + frames.clone().max().unwrap_or(0)).div_ceil(1024);
    if needed > kilobytes {
        return Err(Refusal {
            why: format!(
                "the program needs {needed} KB of memory, over the limit of {kilobytes} KB"
            ),
            try_with: options.with_room_for_kilobytes(needed),
        });
    }
    // B is the end of the heap, and Stack moves the stack pointer G. A leaf function may use
    // 128 bytes below G, and as many again to align them.
    // A program with no heap and no recursion gets all that it can need, and no check.
    let enough = (data_end + frames.sum::<u64>() + STACK_SLACK).next_multiple_of(16);
    let bounded = walk.recursive.is_empty() && !walk.imports("move_heap_end");
    let (size, stack) = if bounded && enough <= kilobytes * 1024 {
        (enough, "G=a".into())
    } else {
        let full = format!("memory is full: {kilobytes} KB; {AT_MEMORY_LIMIT}");
        let check = format!("S void Full(void){{fputs(\"{full}\\n\",stderr);X;}}");
        let lowest = match walk.imports("stack_floor") {
            true => ";if(G<Q)Q=(U)G",
            false => "",
        };
        (
            kilobytes * 1024,
            format!("if((G=a)-B-256>sizeof M)Full(){lowest}\n{check}"),
        )
    };
    let data = super::data::statements(&module.data);
    let c = format!(
        "{PRELUDE}S N unsigned char M[{size}];S {address} B={data_end},G={size};\n\
         #define Stack(a) {stack}\n{c}int main(void){{\n{data}{start}return 0;}}\n"
    );
    Ok(Program { c, has_large_stack })
}

/// A helper for this type of address. A wide one is cut to `U` where it indexes M, which is
/// the form that was tried on GCC 4.4.0. Sizes stay whole, so the check for full memory sees them.
fn for_addresses(helper: &str, address: Type) -> String {
    match address {
        Type::I32 => helper.into(),
        Type::I64 => helper.replace("M[a]", "M[(U)(a)]").replace("A+(", "A+(U)("),
    }
}

/// Lists the functions that the entry needs, each after those that it calls.
struct Walk<'a> {
    module: &'a Module<'a>,
    seen: BTreeSet<Callee>,
    /// Those that are called before they are listed. Every cycle of calls has one.
    recursive: BTreeSet<Callee>,
    functions: Vec<(Callee, Translated)>,
}

impl Walk<'_> {
    fn visit(&mut self, callee: Callee) -> crate::Result<()> {
        if self.seen.insert(callee) {
            let body = translate::body(self.module, callee)?;
            body.calls.iter().try_for_each(|&next| self.visit(next))?;
            self.functions.push((callee, body));
        } else if self.functions.iter().all(|listed| listed.0 != callee) {
            self.recursive.insert(callee);
        }
        Ok(())
    }

    /// Whether the program can call this function of the shim's module `c`.
    fn imports(&self, name: &str) -> bool {
        let mut functions = self.module.functions.iter();
        let index = functions.position(|it| it.body == Body::Imported(name.as_bytes()));
        index.is_some_and(|index| self.seen.contains(&Callee::Function(index)))
    }

    /// The functions that may start while another has a frame on the stack.
    fn nested(&self) -> BTreeSet<Callee> {
        let mut nested = self.recursive.clone();
        for (caller, body) in self.functions.iter().rev() {
            if body.frame > 0 || nested.contains(caller) {
                nested.extend(&body.calls);
            }
        }
        nested
    }
}

/// Breaks C into short lines, after characters that end a token.
fn wrapped(c: &str) -> String {
    debug_assert!(
        !c.contains("^=") && !c.contains("*="),
        "a break could split it"
    );
    let (mut text, mut column) = (String::new(), 0);
    for piece in c.split_inclusive([';', ',', ':', '(', ')', '[', '{', '}', '?', '*', '^']) {
        if column + piece.len() > LINE_WIDTH {
            text.push('\n');
            column = 0;
        }
        text += piece;
        column += piece.len();
    }
    text + "\n"
}
