//! Text can't draw a chain's links, so letters give the order of its nodes.

use gridwise::general::{Candidate, Picture};

/// A pattern with fewer links is plain enough without letters.
const FEWEST_LINKS: usize = 3;

/// The candidates of a chain's nodes, each with its node's letter. There are none if the picture is
/// not of one chain, or if it names sets, whose letters give the order already.
pub fn node_letters(picture: &Picture) -> Vec<(Candidate, char)> {
    let links = &picture.links;
    let is_one_chain = links.windows(2).all(|pair| pair[0].to == pair[1].from);
    if links.len() < FEWEST_LINKS || !is_one_chain || !picture.sets.is_empty() {
        return Vec::new();
    }
    let nodes = [&links[0].from].into_iter().chain(links.iter().map(|link| &link.to));
    // `x` is the sign of an elimination, and `l` looks like a digit.
    let letters = ('a'..='z').filter(|letter| !matches!(letter, 'l' | 'x'));
    let mut lettered: Vec<(Candidate, char)> = Vec::new();
    for (node, letter) in nodes.zip(letters) {
        for &candidate in node {
            // A loop comes back to its first node.
            if lettered.iter().all(|&(earlier, _)| earlier != candidate) {
                lettered.push((candidate, letter));
            }
        }
    }
    lettered
}
