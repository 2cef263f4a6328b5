//! Sorts numbers, keeping the order of those with equal keys, and counts them in a map.

use std::collections::BTreeMap;
use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = Vec::from_iter(
        text.split_ascii_whitespace()
            .map(|word| word.parse::<i64>().unwrap()),
    );
    numbers.sort_by_key(|&number| number as u8);
    let mut counts = BTreeMap::new();
    for number in numbers {
        let count = counts.entry(number).or_insert(0i64);
        *count += 1;
        println!("{number} {count}");
    }
}
