//! `thread_local!`: whose value is seen, when it is made, and when it is dropped.
//! The input chooses where the program exits.

use std::cell::{Cell, RefCell};
use std::io::{stdout, BufWriter, Stdout, Write};
use std::thread::{spawn, LocalKey};

struct Loud(&'static str);

fn loud(name: &'static str) -> Loud {
    println!("make {name}");
    Loud(name)
}

impl Drop for Loud {
    fn drop(&mut self) {
        let is_alive = FIRST.try_with(|_| ()).is_ok();
        println!("drop {} {} {is_alive}", self.0, COUNT.get());
        if self.0 == "first" {
            LATE.with(|_| ());
        }
    }
}

thread_local! {
    /// It is never flushed.
    static OUT: RefCell<BufWriter<Stdout>> = RefCell::new(BufWriter::new(stdout()));
    pub(crate) static COUNT: Cell<u32> = const { Cell::new(7) };
    static FIRST: Loud = loud("first");
    static LATE: Loud = loud("late");
    #[cfg(any())]
    static LATE: Missing = missing();
    static LAZY: Cell<Option<Loud>> = Cell::new(Some(loud("lazy")));
    static EAGER: RefCell<Loud> = const { RefCell::new(Loud("eager")) }
}
std::thread_local!(static LIST: RefCell<Vec<u32>> = RefCell::new(vec![COUNT.get()]));

fn by_function() -> &'static LocalKey<Cell<u128>> {
    thread_local!(static COUNT: Cell<u128> = const { Cell::new(1 << 100) });
    &COUNT
}

fn work(depth: u32, exit_at: u32) -> Loud {
    FIRST.with(|first| println!("{depth}: {}", first.0));
    COUNT.set(COUNT.replace(0) + depth);
    LIST.with_borrow_mut(|list| list.push(depth));
    by_function().set(by_function().take() >> depth);
    if depth == 1 {
        LAZY.set(Some(loud("given")));
        EAGER.set(loud("second"));
    }
    OUT.with(|out| {
        if depth < 2 {
            spawn(move || work(depth + 1, exit_at)).join().unwrap();
        }
        writeln!(out.borrow_mut(), "buffered {depth}").unwrap();
    });
    drop(LAZY.take());
    EAGER.set(EAGER.replace(loud("third")));
    let sum: u32 = LIST.with_borrow(|list| list.iter().sum());
    println!("{sum} {:?} {}", LIST.take(), by_function().get());
    if depth == exit_at {
        OUT.with_borrow_mut(|_| std::process::exit(5));
    }
    loud("result")
}

fn main() {
    let exit_at = std::io::stdin().lines().count() as u32;
    spawn(|| COUNT.set(1)).join().unwrap();
    work(0, exit_at);
}
