//! Static tables that start with one value everywhere, of many types.

use std::hint::black_box;

const LENGTH: usize = 2001;

static FEW: [i32; 40] = [-1; 40];
static MEMO: [i32; LENGTH] = [-1; LENGTH];
static WIDE: [i128; LENGTH] = [i128::MAX / 3; LENGTH];
static ODD: [[u8; 7]; LENGTH] = [*b"ab\0\0cd?"; LENGTH];
static MAYBE: [Option<u32>; LENGTH] = [Some(0); LENGTH];
static NAMES: [&str; LENGTH] = ["none"; LENGTH];
static ROWS: [([i16; 50], u8); LENGTH] = [([-1; 50], 5); LENGTH];

#[inline(never)]
fn show<T>(table: &[T], value: fn(&T) -> u32) {
    let mix = |sum: u32, item| sum.wrapping_mul(31).wrapping_add(value(item));
    println!("{}", black_box(table).iter().fold(0, mix));
}

fn main() {
    show(&FEW, |&n| n as u32);
    show(&MEMO, |&n| n as u32);
    show(&WIDE, |&n| (n >> 99 ^ n) as u32);
    show(ODD.as_flattened(), |&n| n.into());
    show(&MAYBE, |n| n.is_some().into());
    show(&NAMES, |name| name.bytes().map(u32::from).sum());
    show(&ROWS, |row| {
        (row.0[0] + row.0[49]) as u32 ^ u32::from(row.1)
    });
}
