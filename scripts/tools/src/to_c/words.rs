//! Splits Rust or C into words, to tell which names it uses.

/// The names and numbers, in their order.
pub fn words(source: &str) -> Vec<&str> {
    let pieces = source.split(|c: char| !c.is_alphanumeric() && c != '_');
    pieces.filter(|word| !word.is_empty()).collect()
}
