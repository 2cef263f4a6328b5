//! The multiplication game, searched over every product that play can reach.

use std::sync::OnceLock;

/// A product, and where in the list each move from it lands.
struct Product {
    value: u64,
    moves: [usize; 8],
}

/// The numbers below 2^64 with no prime factor above 7, ascending.
fn products() -> Vec<Product> {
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
        moves: [2, 3, 4, 5, 6, 7, 8, 9].map(|factor| place(value.checked_mul(factor))),
    };
    values.iter().map(product).collect()
}

pub fn mover_wins(goal: u64) -> bool {
    static PRODUCTS: OnceLock<Vec<Product>> = OnceLock::new();
    let products = PRODUCTS.get_or_init(products);
    // Stan moves from 1 even if that is the goal.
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
