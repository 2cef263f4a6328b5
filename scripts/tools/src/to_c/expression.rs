//! C expressions without side effects, written with few parentheses.
//!
//! All arithmetic is done in the unsigned types `U` (32 bits) and `W` (64 bits), so it
//! wraps as WebAssembly's does. Signed operations cast to `I` or `L` and back.

use super::instruction::Operator::{self, *};
use super::instruction::{Binary, Count};
use super::reader::Type;

/// The casts to the signed types of 1, 2, 4 and 8 bytes.
pub const SIGNED: [&str; 4] = ["(signed char)", "(short)", "(I)", "(L)"];

/// How tightly the outermost operator of an expression binds in C, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    Choice,
    BitOr,
    BitXor,
    BitAnd,
    Equality,
    Order,
    Shift,
    Sum,
    Product,
    Prefix,
    Atom,
}

impl Operator {
    fn in_c(self) -> (&'static str, Precedence) {
        use Precedence::*;
        match self {
            Or => ("|", BitOr),
            Xor => ("^", BitXor),
            And => ("&", BitAnd),
            Eq => ("==", Equality),
            Ne => ("!=", Equality),
            Lt => ("<", Order),
            Gt => (">", Order),
            Le => ("<=", Order),
            Ge => (">=", Order),
            Shl => ("<<", Shift),
            Shr => (">>", Shift),
            Add => ("+", Sum),
            Sub => ("-", Sum),
            Mul => ("*", Product),
            Div => ("/", Product),
            Rem => ("%", Product),
        }
    }

    fn compares(self) -> bool {
        matches!(self.in_c().1, Precedence::Equality | Precedence::Order)
    }
}

impl Type {
    pub fn name(self) -> &'static str {
        ["U", "W"][self as usize]
    }

    pub fn bytes(self) -> u8 {
        [4, 8][self as usize]
    }

    fn bits(self) -> u64 {
        8 * u64::from(self.bytes())
    }

    fn ones(self) -> u64 {
        u64::MAX >> (64 - self.bits())
    }
}

/// What an expression reads that a later statement could change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Local(usize),
    MemoryOrGlobal,
}

#[derive(Clone)]
pub struct Expression {
    pub text: String,
    pub kind: Type,
    pub reads: Vec<Place>,
    precedence: Precedence,
    /// Its C type is a signed `int`, though its value is never negative.
    is_int: bool,
    pub constant: Option<u64>,
}

impl Expression {
    /// A variable, a call or an array element.
    pub fn atom(text: String, kind: Type, reads: Vec<Place>) -> Expression {
        Expression {
            text,
            kind,
            reads,
            precedence: Precedence::Atom,
            is_int: false,
            constant: None,
        }
    }

    pub fn constant(kind: Type, value: u64) -> Expression {
        let is_int = value < 1 << 31;
        let (suffix, inverse) = (["u", "ULL"][kind as usize], !value & kind.ones());
        let text = match value {
            _ if is_int => value.to_string(),
            _ if inverse < 1 << 16 => format!("~{inverse}{suffix}"),
            _ => format!("{value}{suffix}"),
        };
        let atom = Expression::atom(text, kind, Vec::new());
        // GCC 4.4.0 gets a signed comparison wrong if it knows that a side may be the least
        // `I` or `L`.
        if value == 1 << (kind.bits() - 1) {
            return atom.hidden();
        }
        Expression {
            is_int,
            constant: Some(value),
            ..atom
        }
    }

    /// The text, in parentheses unless it binds tightly enough.
    fn within(&self, enough: impl Fn(Precedence) -> bool) -> String {
        if enough(self.precedence) {
            self.text.clone()
        } else {
            format!("({})", self.text)
        }
    }

    fn prefixed(self, prefix: &str, kind: Type, is_int: bool) -> Expression {
        let text = format!("{prefix}{}", self.within(|own| own >= Precedence::Prefix));
        Expression {
            text,
            kind,
            reads: self.reads,
            precedence: Precedence::Prefix,
            is_int,
            constant: None,
        }
    }

    fn cast(self, to: Type) -> Expression {
        self.prefixed(&format!("({})", to.name()), to, false)
    }

    /// The same value, with the C type that goes with its kind.
    fn typed(self) -> Expression {
        let kind = self.kind;
        if self.is_int {
            self.cast(kind)
        } else {
            self
        }
    }

    pub fn is_atom(&self) -> bool {
        self.precedence == Precedence::Atom
    }

    fn signed(self, bytes: u8) -> Expression {
        let kind = self.kind;
        self.prefixed(SIGNED[bytes.ilog2() as usize], kind, false)
    }

    pub fn convert(self, to: Type, signed_bytes: Option<u8>) -> Expression {
        match signed_bytes {
            Some(bytes) => self.signed(bytes).cast(to),
            None => self.cast(to),
        }
    }

    pub fn equals_zero(self) -> Expression {
        self.prefixed("!", Type::I32, true)
    }

    /// The runtime counts leading zeros in 64 bits, so a narrow value is padded.
    pub fn count(self, count: Count) -> Expression {
        let kind = self.kind;
        let wide = |value| Expression::constant(Type::I64, value);
        let (function, argument) = match (count, kind) {
            (Count::LeadingZeros, Type::I32) => {
                let high = self.cast(Type::I64).infix(Shl, wide(32));
                ("Clz", high.infix(Or, wide(1 << 31)))
            }
            (Count::LeadingZeros, Type::I64) => ("Clz", self),
            (Count::TrailingZeros, Type::I32) => ("Ctz4", self),
            (Count::TrailingZeros, Type::I64) => ("Ctz8", self),
            (Count::Ones, _) => ("Pop", self),
        };
        let call = Expression::atom(
            format!("{function}({})", argument.text),
            Type::I32,
            argument.reads,
        );
        if kind == Type::I64 {
            call.cast(kind)
        } else {
            call
        }
    }

    fn infix(self, operator: Operator, right: Expression) -> Expression {
        let ((sign, precedence), compares) = (operator.in_c(), operator.compares());
        Expression {
            text: format!(
                "{}{sign}{}",
                self.within(|own| own >= precedence),
                right.within(|own| own > precedence)
            ),
            kind: if compares { Type::I32 } else { self.kind },
            reads: [self.reads, right.reads].concat(),
            precedence,
            is_int: compares,
            constant: None,
        }
    }

    /// `self` and the global `D`, which is 63. `runtime.rs` says why it is a variable.
    fn with_d(self, operator: Operator) -> Expression {
        self.infix(operator, Expression::atom("D".into(), Type::I32, vec![]))
    }

    /// The same value, in a form of which GCC 4.4.0 can know nothing.
    fn hidden(self) -> Expression {
        let same = Expression::constant(self.kind, 63);
        self.with_d(Add).infix(Sub, same)
    }

    pub fn binary(self, operation: Binary, right: Expression) -> Expression {
        let kind = self.kind;
        let number = |value| Expression::constant(kind, value);
        let negative = right
            .constant
            .map(|value| value.wrapping_neg() & kind.ones());
        // A shift takes its distance modulo the width; in C a larger one is undefined.
        let distance = |by: Expression| match by.constant {
            Some(value) => number(value % kind.bits()),
            None if kind == Type::I64 => by.with_d(And),
            None => by.binary(Binary::Unsigned(And), number(31)),
        };
        let rotate = |value: Expression, by: Expression, ways: [Operator; 2]| {
            let back = number(0).binary(Binary::Unsigned(Sub), by.clone());
            let high = value.clone().binary(Binary::Unsigned(ways[0]), by);
            high.infix(Or, value.binary(Binary::Unsigned(ways[1]), back))
        };
        match (operation, negative) {
            (Binary::Unsigned(Add), Some(less @ 1..=0xff_ffff)) => {
                self.typed().infix(Sub, number(less))
            }
            // GCC 4.4.0 tests too many bits for `a>>31&1` on a `W` (like its bug 40057).
            // The `&1` may come in a later statement, so no `W` is shifted by 31.
            (Binary::Unsigned(Shr) | Binary::Signed(Shr), _)
                if kind == Type::I64 && right.constant.is_some_and(|by| by % 64 == 31) =>
            {
                let bit_31 = self.clone().cast(Type::I32).infix(Shr, number(31));
                let above = self.binary(operation, number(32)).infix(Shl, number(1));
                above.infix(Or, bit_31.cast(kind))
            }
            // `Div` is in `runtime.rs`. A variable may turn out to be a negative constant too.
            (Binary::Signed(Div), _)
                if kind == Type::I64 && right.constant.map_or(true, |by| by >> 63 == 1) =>
            {
                let call = format!("Div({},{})", self.text, right.text);
                Expression::atom(call, kind, [self.reads, right.reads].concat())
            }
            // If the divisor was a narrow signed value, GCC 4.4.0 narrows the remainder too.
            (Binary::Unsigned(Rem), _) if kind == Type::I32 && right.constant.is_none() => {
                self.infix(Rem, right.hidden())
            }
            (Binary::Unsigned(shift @ (Shl | Shr)), _) => {
                self.typed().infix(shift, distance(right))
            }
            (Binary::Unsigned(operator), _) if right.is_int && !operator.compares() => {
                self.typed().infix(operator, right)
            }
            (Binary::Unsigned(operator), _) => self.infix(operator, right),
            (Binary::Signed(Shr), _) => self
                .signed(kind.bytes())
                .infix(Shr, distance(right))
                .cast(kind),
            (Binary::Signed(operator), _) => {
                let result = self
                    .signed(kind.bytes())
                    .infix(operator, right.signed(kind.bytes()));
                if result.is_int {
                    result
                } else {
                    result.cast(kind)
                }
            }
            (Binary::RotateLeft, _) => rotate(self, right, [Shl, Shr]),
            (Binary::RotateRight, _) => rotate(self, right, [Shr, Shl]),
        }
    }

    /// `select`, but by a mask if the condition is a variable. That may be used several
    /// times, and then GCC makes one branch of all its `?:`, which is often guessed wrongly.
    pub fn blend(self, yes: Expression, no: Expression) -> Expression {
        if !self.is_atom() || !yes.is_atom() || yes.kind != Type::I32 {
            return self.select(yes, no);
        }
        let [and, xor, sub] = [And, Xor, Sub].map(Binary::Unsigned);
        let mask = Expression::constant(Type::I32, 0).binary(sub, self.equals_zero());
        yes.clone()
            .binary(xor, no)
            .binary(and, mask)
            .binary(xor, yes)
    }

    pub fn select(self, yes: Expression, no: Expression) -> Expression {
        Expression {
            text: format!(
                "{}?{}:{}",
                self.within(|own| own > Precedence::Choice),
                yes.text,
                no.text
            ),
            kind: yes.kind,
            precedence: Precedence::Choice,
            is_int: yes.is_int && no.is_int,
            constant: None,
            reads: [self.reads, yes.reads, no.reads].concat(),
        }
    }

    /// The address `offset` bytes further on.
    pub fn plus(self, offset: u64) -> Expression {
        let distance = Expression::constant(self.kind, offset);
        match (self.constant, offset) {
            (_, 0) => self,
            (Some(0), _) => distance,
            _ => self.binary(Binary::Unsigned(Add), distance),
        }
    }

    /// The C for `bytes` of memory at this address. A wide address is cut to `U`, here or
    /// by the macro: see `runtime.rs`.
    pub fn memory(&self, bytes: u8) -> String {
        match (bytes, self.kind) {
            (1, Type::I32) => format!("M[{}]", self.text),
            (1, Type::I64) => format!("M[{}]", self.clone().cast(Type::I32).text),
            _ => format!("R{bytes}({})", self.text),
        }
    }

    /// The value at this address.
    pub fn load(mut self, to: Type, bytes: u8, signed: bool) -> Expression {
        self.reads.push(Place::MemoryOrGlobal);
        if signed && bytes == 1 {
            return Expression::atom(format!("R1({})", self.text), to, self.reads).cast(to);
        }
        let text = self.memory(bytes);
        let value = Expression {
            is_int: bytes < 4,
            ..Expression::atom(text, to, self.reads)
        };
        if signed || (bytes == 4 && to == Type::I64) {
            return value.convert(to, signed.then_some(bytes));
        }
        value
    }
}
