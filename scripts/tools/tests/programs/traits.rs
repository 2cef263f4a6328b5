//! Calls through `dyn` and function pointers, from a module, with errors passed up.
#![forbid(unsafe_code)]

use std::error::Error;
use std::io::{stdin, stdout, Write};

mod games {
    pub trait Game {
        fn value(&self, heap: i64) -> i64;
    }

    impl Game for i64 {
        fn value(&self, heap: i64) -> i64 {
            heap % self
        }
    }

    impl Game for fn(i64) -> i64 {
        fn value(&self, heap: i64) -> i64 {
            self(heap)
        }
    }

    pub fn all() -> Vec<Box<dyn Game>> {
        vec![
            Box::new(7),
            Box::new(i64::abs as fn(i64) -> i64),
            Box::new(crate::half as fn(i64) -> i64),
        ]
    }
}

fn half(number: i64) -> i64 {
    number / 2
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut out, mut line): (Box<dyn Write>, _) = (Box::new(stdout()), String::new());
    while stdin().read_line(&mut line)? > 0 {
        let heap = line.split(' ').next().unwrap().trim().parse()?;
        let values: Vec<i64> = games::all().iter().map(|game| game.value(heap)).collect();
        writeln!(out, "{}", values.iter().sum::<i64>())?;
        line.clear();
    }
    line.parse::<i64>()?;
    Ok(())
}
