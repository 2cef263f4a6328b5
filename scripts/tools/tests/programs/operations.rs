//! Runs every kind of integer operation on pairs of numbers from stdin, and writes the
//! raw results. Built natively and through to-c, it must write the same bytes.

use std::io::{stdin, stdout, Read, Write};

fn put(value: u64) {
    let _ = stdout().write_all(&value.to_le_bytes());
}

macro_rules! operations {
    ($name:ident, $type:ty) => {
        #[inline(never)]
        fn $name(a: $type, b: $type) {
            let by = b as u32;
            let results = [
                a.wrapping_add(b),
                a.wrapping_sub(b),
                a.wrapping_mul(b),
                a.checked_div(b).unwrap_or(7),
                a.checked_rem(b).unwrap_or(7),
                a & b,
                a | b,
                a ^ b,
                a.wrapping_shl(by),
                a.wrapping_shr(by),
                a.rotate_left(by),
                a.rotate_right(by),
                a.swap_bytes(),
                a.min(b),
                a.saturating_add(b),
            ];
            let counts = [a.leading_zeros(), a.trailing_zeros(), a.count_ones()];
            let comparisons = [a == b, a != b, a < b, a <= b, a > b, a >= b];
            results.iter().for_each(|&result| put(result as u64));
            counts.iter().for_each(|&count| put(count.into()));
            comparisons.iter().for_each(|&holds| put(holds.into()));
        }
    };
}

operations!(on_i8, i8);
operations!(on_u16, u16);
operations!(on_i16, i16);
operations!(on_u32, u32);
operations!(on_i32, i32);
operations!(on_u64, u64);
operations!(on_i64, i64);

/// Products of 128 bits, whose factors have up to 64 bits, and more.
#[inline(never)]
fn products(a: u64, b: u64) {
    let (wide, signed) = (u128::from(a), i128::from(a as i64) * i128::from(b as i64));
    for product in [
        wide * u128::from(b),
        (wide << 64 | 3).wrapping_mul(b.into()),
        signed as u128,
    ] {
        put(product as u64);
        put((product >> 64) as u64);
    }
}

/// The forms that to-c writes in a special way, because GCC 4.4.0 gets the plain way wrong.
#[inline(never)]
fn rewritten(a: u64, b: u64) {
    put((a as i32 as u64).min(b as i32 as u64));
    put((a as i64 / i64::from(i32::MIN)) as u64);
    put((a as i64 / -7) as u64);
    put(a >> 31);
    put((b as i64 >> 31) as u64);
    put(a.rotate_left(33));
    put(((a as i32).wrapping_neg() / 3) as u64);
}

/// Loads that extend a sign, at odd addresses.
#[inline(never)]
fn loads(bytes: &[u8; 16]) {
    put(bytes[1] as i8 as u64);
    put(i16::from_le_bytes([bytes[3], bytes[4]]) as u64);
    put(i32::from_le_bytes([bytes[5], bytes[6], bytes[7], bytes[8]]) as u64);
}

fn main() {
    let mut bytes = [0; 16];
    while let Ok(16) = stdin().read(&mut bytes) {
        let both = u128::from_le_bytes(bytes);
        let (a, b) = (both as u64, (both >> 64) as u64);
        on_i8(a as i8, b as i8);
        on_u16(a as u16, b as u16);
        on_i16(a as i16, b as i16);
        on_u32(a as u32, b as u32);
        on_i32(a as i32, b as i32);
        on_u64(a, b);
        on_i64(a as i64, b as i64);
        products(a, b);
        rewritten(a, b);
        loads(&bytes);
    }
    // Out of bounds, unless the input is empty: a panic must end both with 101.
    put([0][usize::from(bytes != [0; 16])]);
}
