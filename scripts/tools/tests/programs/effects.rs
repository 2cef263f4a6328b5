//! What goes to stderr is dropped, but working it out still changes the answer.

use std::cell::Cell;
use std::io::{stderr, Write};

struct Counter(Cell<u32>);

impl std::fmt::Display for Counter {
    fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.set(self.0.get() + 10);
        Ok(())
    }
}

fn main() {
    let (mut n, counter) = (0, Counter(Cell::new(0)));
    let mut next = || {
        n += 1;
        n
    };
    eprintln!("{}", next());
    eprint!("{counter}");
    let _ = writeln!(stderr(), "{} {counter}", next());
    print!("{} {}", dbg!(next()), counter.0.get());
    std::process::exit(7);
}
