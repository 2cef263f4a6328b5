//! S-Nim: small positions by search; large ones, which only the Sprague-Grundy
//! theorem reaches, by its definition, one heap at a time.

/// The most positions that one search may visit.
const SEARCH_LIMIT: u64 = 2000;

pub fn mover_wins(moves: &[u64], positions: &[Vec<u64>]) -> Vec<bool> {
    let values = values_for(moves, positions);
    let solve =
        |heaps: &Vec<u64>| search(moves, heaps).unwrap_or_else(|| by_values(&values, heaps));
    positions.iter().map(solve).collect()
}

/// Plays out every position below `heaps`, unless there are too many.
fn search(moves: &[u64], heaps: &[u64]) -> Option<bool> {
    // A position is numbered with one digit for each heap.
    let (mut digits, mut count) = (Vec::new(), 1);
    for &heap in heaps.iter().filter(|&&heap| heap > 0) {
        digits.push((count, heap + 1));
        count = Some(count * (heap + 1)).filter(|&count| count <= SEARCH_LIMIT)?;
    }
    let mut won: Vec<bool> = Vec::new();
    for at in 0..count {
        won.push(digits.iter().any(|&(unit, base)| {
            let heap = at / unit % base;
            moves
                .iter()
                .any(|&s| s <= heap && !won[(at - s * unit) as usize])
        }));
    }
    won.pop()
}

/// The Grundy value of every heap up to the largest in these positions.
pub fn values_for(moves: &[u64], positions: &[Vec<u64>]) -> Vec<usize> {
    let largest = positions.iter().flatten().max();
    values(moves, largest.copied().unwrap_or(0))
}

/// The Grundy value of every heap up to `largest`.
pub fn values(moves: &[u64], largest: u64) -> Vec<usize> {
    let mut values: Vec<usize> = Vec::new();
    for heap in 0..=largest {
        let mut reached = vec![false; moves.len() + 1];
        for &s in moves {
            if s <= heap {
                reached[values[(heap - s) as usize]] = true;
            }
        }
        values.push(reached.iter().take_while(|&&reached| reached).count());
    }
    values
}

/// Bouton's rule: written in binary, some column holds an odd number of ones.
fn by_values(values: &[usize], heaps: &[u64]) -> bool {
    let ones = |bit| {
        heaps
            .iter()
            .map(|&heap| values[heap as usize] >> bit & 1)
            .sum::<usize>()
    };
    (0..usize::BITS).any(|bit| ones(bit) % 2 == 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn values_agree_with_the_search() {
        let mut rng = Rng(1);
        for _ in 0..1000 {
            let moves = [(); 4].map(|()| rng.range(1..=7));
            let heaps = [(); 3].map(|()| rng.range(0..=11));
            let wins = by_values(&values(&moves, 11), &heaps);
            assert_eq!(search(&moves, &heaps), Some(wins), "{moves:?} {heaps:?}");
        }
    }
}
