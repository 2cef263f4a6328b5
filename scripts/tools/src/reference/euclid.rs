//! Euclid's game, searched along the steps of Euclid's algorithm.

/// The moves from (low, high) lead to the chain (low, rest + k * low), in which each
/// pair can move to all before it. So at most one pair of the chain is lost, and it
/// is the first or the second: trying those two is a full search.
pub fn mover_wins(a: u64, b: u64) -> bool {
    let (low, high) = (a.min(b), a.max(b));
    if low == 0 {
        return false;
    }
    let first_is_lost = !mover_wins(low, high % low);
    // If the first is won, the second is lost: its only move is to the first.
    let second_is_in_reach = high / low > 1;
    first_is_lost || second_is_in_reach
}

#[cfg(test)]
mod tests {
    #[test]
    fn agrees_with_a_search_of_every_move() {
        let mut won = vec![[false; 300]; 300];
        for high in 1..300 {
            for low in 1..=high {
                let wins = (1..=high / low).any(|k| !won[low][high - k * low]);
                (won[low][high], won[high][low]) = (wins, wins);
                assert_eq!(
                    super::mover_wins(low as u64, high as u64),
                    wins,
                    "{low} {high}"
                );
            }
        }
    }
}
