//! Reads lines into each of the collections.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};
use std::io::{self, BufRead, BufReader};

fn main() {
    let (mut set, mut heap, mut queue) = (BTreeSet::new(), BinaryHeap::new(), VecDeque::new());
    for line in BufReader::new(io::stdin()).lines() {
        let length = line.unwrap().len();
        heap.push(Reverse(length));
        queue.push_front(set.insert(length + queue.len() / 9));
    }
    while let (Some(Reverse(length)), Some(new)) = (heap.pop(), queue.pop_back()) {
        println!("{length} {new} {}", set.contains(&length));
    }
}
