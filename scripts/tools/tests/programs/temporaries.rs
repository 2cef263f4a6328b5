//! Each macro drops the temporaries of its arguments when std's does.

use std::cell::RefCell;
use std::io::{stdout, Write};

#[derive(Debug)]
struct Noisy(u8);

impl Drop for Noisy {
    fn drop(&mut self) {
        print!("<{}>", self.0);
    }
}

fn both<A, B>(_: A, _: B) {
    print!("both");
}

#[allow(clippy::unit_arg)] // As arguments, the macros are not statements of their own.
fn main() {
    both(print!("{}", Noisy(1).0), println!("{}", Noisy(2).0));
    both(eprint!("{}", Noisy(3).0), eprintln!("{}", Noisy(4).0));
    both(dbg!(Noisy(5).0), dbg!(Noisy(6).0, Noisy(7)));
    both(format!("{}.", Noisy(8).0), vec![Noisy(9).0]);
    both(
        writeln!(stdout(), "{}", Noisy(10).0),
        assert!(Noisy(11).0 > 0),
    );
    let cell = RefCell::new(Noisy(12));
    print!("{}", cell.borrow().0)
}
