//! A step's links, as arrows that curve to avoid other digits. Strong links are solid, and weak
//! links are dashed.

use gridwise::general::{Candidate, CandidateLink};

use super::Scene;
use super::places::Place;
use crate::drawing::{Drawing, Element, Palette, Point, Stroke};

/// How far to the side a curve may be pulled near each of its ends, in cells.
const BENDS: [f32; 11] = [0.0, 0.2, -0.2, 0.35, -0.35, 0.5, -0.5, 0.65, -0.65, 0.95, -0.95];

impl Drawing {
    /// A link as a key shows it, centered on the origin.
    pub fn of_link(is_strong: bool, palette: &Palette) -> Self {
        const CELL_SIDE: f32 = 70.0;
        let mut drawing = Self::default();
        let points = vec![Point::new(-16.0, 0.0), Point::new(16.0, 0.0)];
        arrow(points, is_strong, CELL_SIDE, palette, &mut drawing);
        drawing
    }
}

pub(super) fn draw(scene: &Scene, drawing: &mut Drawing) {
    let Some(picture) = scene.board.picture else { return };
    let mut taken = Taken::new(scene);
    let mut groups = Vec::from_iter(picture.links.iter().flat_map(|link| [&link.from, &link.to]));
    groups.sort_unstable();
    groups.dedup();
    groups.into_iter().for_each(|group| join_group(scene, group, &mut taken, drawing));
    for link in &picture.links {
        let Some((from, to)) = nearest_ends(scene, link) else { continue };
        if let Some(route) = best_route(scene, &from, &to, &taken) {
            taken.add(&route);
            arrow(route, link.is_strong, scene.geometry.side, scene.palette, drawing);
        }
    }
}

/// The strong links that a player has asked for lead nowhere, so they have no arrowheads.
pub(super) fn draw_strong_links(scene: &Scene, drawing: &mut Drawing) {
    if scene.board.strong_links.is_empty() {
        return;
    }
    let mut taken = Taken::new(scene);
    let stroke = link_stroke(true, scene.geometry.side, scene.palette);
    for (_, ends) in &scene.board.strong_links {
        if let [from, to] = &places(scene, ends)[..]
            && let Some(route) = best_route(scene, from, to, &taken)
        {
            taken.add(&route);
            drawing.polyline(route, stroke);
        }
    }
}

fn places(scene: &Scene, candidates: &[Candidate]) -> Vec<Place> {
    candidates.iter().filter_map(|&candidate| scene.places.of(candidate)).collect()
}

/// Draws a band behind the candidates that together make one end of a link.
fn join_group(scene: &Scene, group: &[Candidate], taken: &mut Taken, drawing: &mut Drawing) {
    let color = scene.palette.tint(scene.palette.background, scene.palette.pattern, 0.45);
    let stroke = Stroke { width: scene.geometry.side * 0.075, color };
    for pair in places(scene, group).windows(2) {
        let route = best_route(scene, &pair[0], &pair[1], taken).unwrap_or_default();
        taken.add(&route);
        drawing.polyline([vec![pair[0].center], route, vec![pair[1].center]].concat(), stroke);
    }
}

fn nearest_ends(scene: &Scene, link: &CandidateLink) -> Option<(Place, Place)> {
    let (starts, ends) = (places(scene, &link.from), places(scene, &link.to));
    let pairs = starts.iter().flat_map(|&from| ends.iter().map(move |&to| (from, to)));
    let length = |(from, to): &(Place, Place)| from.center.distance(to.center);
    pairs.min_by(|one, other| length(one).total_cmp(&length(other)))
}

fn best_route(scene: &Scene, from: &Place, to: &Place, taken: &Taken) -> Option<Vec<Point>> {
    let side = scene.geometry.side;
    let mut best = (f32::MAX, None);
    for first in BENDS {
        for second in BENDS {
            // A straight line is easiest to follow, and an even arc is next.
            let mut cost = (first.abs() + second.abs()) * 2.0 + (first - second).abs() * 2.5;
            if cost >= best.0 {
                continue;
            }
            let route = curve(from, to, [first * side, second * side], side);
            let length: f32 = route.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
            // Between neighbors, only an arc leaves room for an arrowhead.
            if length < head_length(side) * 1.6 {
                continue;
            }
            for &point in &route {
                cost += cost_of_passing(scene, point, [from, to]) + taken.cost(point);
            }
            if cost < best.0 {
                best = (cost, Some(route));
            }
        }
    }
    best.1
}

/// Points along a cubic Bézier curve between two digits, without the parts on their badges.
fn curve(from: &Place, to: &Place, bends: [f32; 2], side: f32) -> Vec<Point> {
    let (start, end) = (from.center, to.center);
    let (length, direction) = (start.distance(end), start.direction_to(end));
    // With its control points near its ends, a long curve runs level for most of its way, and so
    // can follow the gap between two rows of notes.
    let reach = direction * (length / 4.0).min(side * 0.6);
    let first = start + reach + direction.turned() * bends[0];
    let second = end - reach + direction.turned() * bends[1];
    let steps = ((length + bends[0].abs() + bends[1].abs()) / side * 14.0).ceil().max(1.0);
    let mut points = Vec::new();
    for step in 0..=steps as usize {
        let (t, rest) = (step as f32 / steps, 1.0 - step as f32 / steps);
        let early = (start * rest + first * (3.0 * t)) * (rest * rest);
        points.push(early + (second * (3.0 * rest) + end * t) * (t * t));
    }
    for place in [to, from] {
        cut_end(&mut points, place);
        points.reverse();
    }
    points
}

/// Ends a line where it reaches the badge of a digit.
fn cut_end(points: &mut Vec<Point>, place: &Place) {
    let radius = place.radius() * 1.15;
    while points.pop_if(|point| point.distance(place.center) <= radius).is_some() {}
    if let Some(&last) = points.last() {
        points.push(place.center + place.center.direction_to(last) * radius);
    }
}

fn cost_of_passing(scene: &Scene, point: Point, ends: [&Place; 2]) -> f32 {
    let Some(cell) = scene.geometry.cell_under(point) else {
        // The drawing may end at the outer wall.
        return 5.0;
    };
    let mut cost = if is_on_wall(scene, point) { 0.8 } else { 0.0 };
    for place in scene.places.in_cell(cell) {
        // An arrow that touched another candidate of the step would seem to end there.
        let (clearance, importance) = match place.role {
            Some(_) => (place.radius() * 1.5, 4.0),
            None if place.is_large => (place.radius() * 0.9, 0.8),
            None => (place.radius(), 1.0),
        };
        let is_end = ends.iter().any(|end| end.center == place.center);
        if !is_end && point.distance(place.center) < clearance {
            cost += importance;
        }
    }
    cost
}

/// A line is hard to see where it runs along a wall.
fn is_on_wall(scene: &Scene, point: Point) -> bool {
    let reach = Point::new(1.0, 1.0) * scene.geometry.wall_width();
    let box_at =
        |point| scene.geometry.cell_under(point).map(|cell| scene.board.rules.box_of(cell));
    box_at(point - reach) != box_at(point + reach)
}

/// The squares of a fine mesh that earlier arrows pass through.
struct Taken {
    square_side: f32,
    columns: usize,
    squares: Vec<bool>,
}

impl Taken {
    fn new(scene: &Scene) -> Self {
        let square_side = scene.geometry.side / 7.0;
        let (width, height) = scene.geometry.size();
        let [columns, rows] =
            [width, height].map(|length| (length as f32 / square_side) as usize + 1);
        Self { square_side, columns, squares: vec![false; columns * rows] }
    }

    fn index(&self, Point { x, y }: Point) -> usize {
        (y / self.square_side) as usize * self.columns + (x / self.square_side) as usize
    }

    fn add(&mut self, route: &[Point]) {
        for &point in route {
            let index = self.index(point);
            if let Some(square) = self.squares.get_mut(index) {
                *square = true;
            }
        }
    }

    /// Crossing an arrow costs little, but running along one adds up.
    fn cost(&self, point: Point) -> f32 {
        if self.squares.get(self.index(point)) == Some(&true) { 0.7 } else { 0.0 }
    }
}

fn head_length(side: f32) -> f32 {
    (side * 0.13).max(5.5)
}

fn link_stroke(is_strong: bool, side: f32, palette: &Palette) -> Stroke {
    let hue = if is_strong { palette.pattern } else { palette.fin };
    Stroke { width: (side * 0.028).max(1.4), color: palette.legible(hue, palette.background) }
}

/// `side` is that of a cell.
fn arrow(
    mut points: Vec<Point>,
    is_strong: bool,
    side: f32,
    palette: &Palette,
    drawing: &mut Drawing,
) {
    let Stroke { width, color } = link_stroke(is_strong, side, palette);
    let (tip, length) = (points[points.len() - 1], head_length(side));
    while points.len() > 1 && points.pop_if(|point| point.distance(tip) < length).is_some() {}
    let back = tip.direction_to(points[points.len() - 1]) * length;
    points.push(tip + back * 0.8);
    let dashes = (!is_strong).then_some([width * 1.8, width * 2.6]);
    drawing.push(Element::Polyline { points, stroke: Stroke { width, color }, dashes });

    let spread = back.turned() * 0.45;
    let corners = vec![tip, tip + back + spread, tip + back - spread];
    drawing.push(Element::Polygon { corners, fill: color, outline: None });
}
