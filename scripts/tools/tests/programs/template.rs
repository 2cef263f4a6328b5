//! A contest template: many imports, few of them used, and threads for a larger stack.
#![allow(unused_imports)]

use std::collections::hash_map::{DefaultHasher, Entry::*};
use std::collections::{hash_set, Bound, HashMap, HashSet};
use std::fs::{self, File};
use std::hash::{Hash, Hasher, RandomState};
use std::io::{stdin, BufRead, Cursor, LineWriter, Seek};
use std::os::unix::io::FromRawFd;
use std::sync::{atomic::AtomicU32, mpsc, Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};
use std::{env, path::Path, thread};

#[repr(align(64))]
struct Aligned(usize);

fn solve(end: u8) -> Vec<Aligned> {
    let pieces = stdin().lock().split(end);
    pieces.map(|piece| Aligned(piece.unwrap().len())).collect()
}

fn main() -> std::io::Result<()> {
    let builder = thread::Builder::new().name("solve".into());
    let solver = builder.stack_size(256 << 20).spawn(|| solve(b'1'))?;
    let lengths = solver.join().unwrap();
    println!("{}", std::hint::black_box(lengths.as_ptr()) as usize % 64);
    let printer = thread::spawn(move || lengths.iter().for_each(|n| println!("{}", n.0)));
    printer.join().expect("it ends well");
    Ok(())
}
