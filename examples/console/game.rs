//! The object that the prompt works on.

use std::collections::BTreeMap;
use std::time::Duration;

use gotype::{GoType, go_methods};

#[derive(GoType)]
pub struct Game {
    pub difficulty: Difficulty,
    pub paused: bool,
    pub tick: Duration,
    pub player: Creature,
    pub companion: Option<Box<Creature>>,
    pub monsters: Vec<Creature>,
    pub inventory: BTreeMap<String, u32>,
    spawned: u64,
}

#[derive(GoType)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

#[derive(GoType)]
pub struct Creature {
    pub name: String,
    pub health: u8,
}

#[go_methods]
impl Game {
    pub fn new() -> Self {
        Self {
            difficulty: Difficulty::Normal,
            paused: false,
            tick: Duration::from_millis(50),
            player: Creature {
                name: "Ada".into(),
                health: 80,
            },
            companion: Some(Box::new(Creature {
                name: "gopher".into(),
                health: 20,
            })),
            monsters: vec![Creature {
                name: "rat".into(),
                health: 5,
            }],
            inventory: BTreeMap::from([("gold".into(), 12), ("magic rope".into(), 1)]),
            spawned: 1,
        }
    }

    /// Adds a monster.
    pub fn spawn(&mut self, name: String, health: u8) {
        self.monsters.push(Creature { name, health });
        self.spawned += 1;
    }

    /// Spends gold, and gives what is left.
    pub fn spend(&mut self, price: u32) -> Result<u32, String> {
        let gold = self.inventory.entry("gold".into()).or_default();
        *gold = gold
            .checked_sub(price)
            .ok_or_else(|| format!("only {gold} gold is left"))?;
        Ok(*gold)
    }
}

#[go_methods]
impl Creature {
    /// Restores health, and gives the new level.
    pub fn heal(&mut self, points: u8) -> u8 {
        self.health = self.health.saturating_add(points);
        self.health
    }

    /// Whether any health is left.
    pub fn is_alive(&self) -> bool {
        self.health > 0
    }
}
