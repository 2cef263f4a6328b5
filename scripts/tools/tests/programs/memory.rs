//! Needs a large frame, a deep stack and a long Vec, then churns the heap.

use std::hint::black_box;

#[inline(never)]
fn table() -> usize {
    let mut won = [[false; 1001]; 1001];
    (0..1001).for_each(|at| black_box(&mut won)[at][at * 7 % 1001] = true);
    won.iter().flatten().filter(|&&won| won).count()
}

fn grundy(heap: usize, known: &mut [Option<usize>]) -> usize {
    if known[heap].is_none() {
        let mut seen = [false; 600];
        for s in [1, 3, 4].into_iter().filter(|&s| s <= heap) {
            seen[grundy(heap - s, known)] = true;
        }
        known[heap] = seen.iter().position(|&seen| !seen);
    }
    known[heap].unwrap()
}

fn main() {
    println!("{} {}", table(), grundy(8000, &mut vec![None; 8001]));
    let mut long = Vec::new();
    (0..500_000u64).for_each(|n| black_box(&mut long).push(n));
    println!("{}", long.into_iter().sum::<u64>());

    // Far more than the heap holds passes through these, and each keeps its own bytes.
    let (mut lists, mut random, mut sum) = (vec![Vec::new(); 64], 1u32, 0u32);
    for _ in 0..30_000 {
        random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let (at, length) = (random >> 26, (random & 0xffff) >> (random >> 16 & 7));
        let list: &mut Vec<u8> = &mut lists[at as usize];
        assert!(list.iter().step_by(15).all(|&byte| u32::from(byte) == at));
        list.resize(length as usize, at as u8);
        list.shrink_to_fit();
        sum = sum.wrapping_add(length);
    }
    println!("{sum}");
}
