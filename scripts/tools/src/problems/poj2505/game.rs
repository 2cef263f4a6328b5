//! The rule, and a search of every product that play can reach.

use super::*;
use std::sync::OnceLock;

pub const FACTORS: [u64; 8] = [2, 3, 4, 5, 6, 7, 8, 9];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The product must still grow this many times. Stan has to move even if that is 1.
    Needs(u64),
    Reached,
}

impl Goal {
    pub fn needed(self) -> u64 {
        match self {
            Goal::Needs(goal) => goal,
            Goal::Reached => 1,
        }
    }

    pub fn after(self, factor: u64) -> Goal {
        match self.needed().div_ceil(factor) {
            1 => Goal::Reached,
            rest => Goal::Needs(rest),
        }
    }
}

impl Input for Goal {
    fn rows(&self) -> Vec<Vec<u64>> {
        vec![vec![self.needed()]]
    }

    fn in_bounds(&self) -> bool {
        GOALS.contains(&self.needed())
    }
}

impl Position for Goal {
    const ANSWERS: [&'static str; 3] = ["Ollie wins.", "", "Stan wins."];

    fn moves(&self) -> impl Iterator<Item = Goal> {
        let factors = FACTORS.into_iter().filter(|_| *self != Goal::Reached);
        factors.map(|factor| self.after(factor))
    }

    fn outcome(&self) -> Outcome {
        matches!(*self, Goal::Needs(goal) if search(goal)).into()
    }
}

/// A product, and where in the list each move from it lands.
pub struct Product {
    pub value: u64,
    moves: [usize; 8],
}

/// The numbers below 2^64 with no prime factor above 7, ascending.
pub fn products() -> &'static [Product] {
    static PRODUCTS: OnceLock<Vec<Product>> = OnceLock::new();
    PRODUCTS.get_or_init(list_products)
}

fn list_products() -> Vec<Product> {
    let mut values = vec![1u64];
    for prime in [2, 3, 5, 7] {
        let powers =
            |value| std::iter::successors(Some(value), move |v: &u64| v.checked_mul(prime));
        values = values.into_iter().flat_map(powers).collect();
    }
    values.sort_unstable();
    let place =
        |value: Option<u64>| value.map_or(usize::MAX, |v| values.partition_point(|&p| p < v));
    let product = |&value: &u64| Product {
        value,
        moves: FACTORS.map(|factor| place(value.checked_mul(factor))),
    };
    values.iter().map(product).collect()
}

fn search(goal: u64) -> bool {
    let products = products();
    let in_play = products
        .partition_point(|product| product.value < goal)
        .max(1);
    let mut won = vec![false; in_play];
    for at in (0..in_play).rev() {
        won[at] = products[at]
            .moves
            .iter()
            .any(|&to| to >= in_play || !won[to]);
    }
    won[0]
}
