//! A board as a grid of things to draw, whether it comes from a game or from the editor.

use tanchi_app::{Canvas, Pattern, Scene, View};
use tanchi_rules::{Cell, Direction, Portal, Size, Snake, Thing, Twist};

/// What to draw in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Floor,
    Wall,
    Brick,
    /// A border that wraps.
    Gap,
    Portal {
        group: u8,
        leads: Leads,
    },
    /// Where a one-way portal lets out.
    Exit {
        group: u8,
    },
    Food,
    Poison,
    /// With the tenths of its visit that are left.
    Bonus(u8),
    Ghost,
    Hint,
    /// `joins` holds the ways to the cells before and after it.
    Body {
        seat: usize,
        pattern: Pattern,
        joins: [Option<Direction>; 2],
    },
    /// Under `flip`, the end that will be the head next.
    Tail {
        seat: usize,
        joins: Direction,
    },
    Head {
        seat: usize,
        heading: Direction,
        looking: Direction,
    },
    Crash,
    Problem,
}

impl From<Thing> for Shape {
    fn from(thing: Thing) -> Self {
        match thing {
            Thing::Food(_) => Self::Food,
            Thing::Poison(_) => Self::Poison,
            Thing::Bonus(bonus) => Self::Bonus((bonus.steps_left * 9).div_ceil(bonus.steps) as u8),
            Thing::Brick(_) => Self::Brick,
        }
    }
}

/// Where a portal leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Leads {
    ToTwin,
    ToExit,
    Anywhere,
}

pub(super) struct Picture {
    /// With the border, if there is one.
    pub(super) size: Size,
    things: Vec<Shape>,
    /// How many cells the border takes on each side: none for a level, which has walls of its own.
    border: u16,
    /// The cell to keep in sight.
    pub(super) focus: Cell,
    pub(super) cursor: Option<Cell>,
    pub(super) food: Vec<Cell>,
    /// Names to show by the heads: the cell, the seat and the text.
    pub(super) labels: Vec<(Cell, usize, String)>,
}

impl Picture {
    pub(super) fn of(view: &View) -> Option<Self> {
        let game = view.scene.as_ref().map(|scene| Self::of_scene(scene).with_crashes(scene));
        game.or_else(|| view.canvas.as_ref().map(Self::of_canvas))
    }

    pub(super) fn at(&self, cell: Cell) -> Shape {
        self.things[self.size.index(cell)]
    }

    fn blank(board: Size, border: Option<Shape>) -> Self {
        let width = u16::from(border.is_some());
        let size = Size::new(board.width + 2 * width, board.height + 2 * width);
        let things = size
            .cells()
            .map(|cell| border.filter(|_| size.is_edge(cell)).unwrap_or(Shape::Floor))
            .collect();
        Self {
            size,
            things,
            border: width,
            focus: Cell::default(),
            cursor: None,
            food: Vec::new(),
            labels: Vec::new(),
        }
    }

    /// Where a cell of the board is in the picture.
    fn place(&self, cell: Cell) -> Cell {
        Cell::new(cell.x + self.border, cell.y + self.border)
    }

    fn put(&mut self, cell: Cell, thing: Shape) {
        let index = self.size.index(self.place(cell));
        self.things[index] = thing;
    }

    fn put_all(&mut self, cells: impl IntoIterator<Item = Cell>, thing: Shape) {
        cells.into_iter().for_each(|cell| self.put(cell, thing));
    }

    fn put_portals(&mut self, portals: &[Portal]) {
        for &Portal { exit, group, .. } in portals {
            self.put_all(
                exit.filter(|&exit| self.at(self.place(exit)) == Shape::Floor),
                Shape::Exit { group },
            );
        }
        portals.iter().for_each(|portal| {
            self.put(portal.cell, Shape::Portal { group: portal.group, leads: Leads::Anywhere })
        });
        for &Portal { cell, exit, group } in portals {
            let leads = match exit.map(|exit| self.at(self.place(exit))) {
                Some(Shape::Portal { .. }) => Leads::ToTwin,
                Some(_) => Leads::ToExit,
                None => Leads::Anywhere,
            };
            self.put(cell, Shape::Portal { group, leads });
        }
    }

    pub(super) fn of_scene(scene: &Scene) -> Self {
        let (field, board) = (scene.field, scene.field.board());
        let layout = field.rules().arena.layout();
        let border = if board.wraps() { Shape::Gap } else { Shape::Wall };
        let mut picture = Self::blank(board.size(), layout.is_none().then_some(border));

        picture.put_all(board.walls(), Shape::Wall);
        picture.put_portals(board.portals());
        let ghost = scene.ghost.into_iter().flat_map(|(ghost, _)| ghost.cells());
        picture.put_all(ghost.filter(|&cell| board.tile(cell).is_floor()), Shape::Ghost);
        picture.put_all(scene.hint.iter().copied(), Shape::Hint);
        field.things().for_each(|thing| picture.put(thing.cell(), Shape::from(thing)));
        picture.food = field.food().iter().map(|&food| picture.place(food)).collect();

        visible_snakes(scene).for_each(|(seat, snake)| picture.put_snake(scene, seat, snake));
        picture
    }

    fn with_crashes(mut self, scene: &Scene) -> Self {
        visible_snakes(scene).for_each(|(_, snake)| self.mark_crash(snake));
        self
    }

    fn put_snake(&mut self, scene: &Scene, seat: usize, snake: &Snake) {
        let (look, segments) = (&scene.snakes[seat], snake.segments());
        for (place, segment) in segments.iter().enumerate().skip(1) {
            let (forward, is_tail) = (segments[place - 1].heading, place + 1 == segments.len());
            let thing = if is_tail && scene.field.rules().twists.has(Twist::Flip) {
                Shape::Tail { seat, joins: forward }
            } else {
                Shape::Body {
                    seat,
                    pattern: look.pattern,
                    joins: [Some(forward), (!is_tail).then(|| segment.heading.opposite())],
                }
            };
            self.put(segment.cell, thing);
        }
        self.put(
            snake.head(),
            Shape::Head { seat, heading: segments[0].heading, looking: look.looking },
        );
        self.focus = self.place(snake.head());
        self.labels.extend(look.label.clone().map(|label| (self.focus, seat, label)));
    }

    fn mark_crash(&mut self, snake: &Snake) {
        let Some(crash) = snake.crash() else { return };
        let head = self.place(snake.head());
        let border =
            || self.size.beside(head, snake.heading()).filter(|&cell| self.size.is_edge(cell));
        self.focus = crash.cell.map(|cell| self.place(cell)).or_else(border).unwrap_or(head);
        self.things[self.size.index(self.focus)] = Shape::Crash;
    }

    fn of_canvas(Canvas { layout, cursor, problems, .. }: &Canvas) -> Self {
        let mut picture = Self::blank(layout.size, None);
        picture.put_all(layout.walls.iter().copied(), Shape::Wall);
        picture.put_portals(&layout.portals);
        picture.put_all(
            problems
                .iter()
                .copied()
                .filter(|&cell| picture.at(cell) == Shape::Floor)
                .collect::<Vec<_>>(),
            Shape::Problem,
        );
        picture.put_all(layout.first_food.iter().copied(), Shape::Food);
        for (seat, start) in layout.starts.iter().enumerate() {
            let joins = [Some(start.heading), Some(start.heading.opposite())];
            picture.put_all(
                start.body.iter().copied(),
                Shape::Body { seat, pattern: Pattern::Plain, joins },
            );
            picture.put_all(
                start.body.first().copied(),
                Shape::Head { seat, heading: start.heading, looking: start.heading },
            );
        }
        Self { focus: *cursor, cursor: Some(*cursor), ..picture }
    }
}

/// The followed seat comes last, so that the picture ends up following it.
fn visible_snakes<'a>(scene: &'a Scene) -> impl Iterator<Item = (usize, &'a Snake)> {
    let followed = scene.followed_seat();
    let seats =
        (0..scene.snakes.len()).rev().filter(move |&seat| seat != followed).chain([followed]);
    seats.filter(|&seat| scene.snakes[seat].visible).map(|seat| (seat, &scene.field.snakes()[seat]))
}
