//! The best result in one preset. A reset removes only the bests that it knew of, however copies are merged later.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredBest", into = "StoredBest")]
pub(crate) struct Best {
    /// A count of resets, by which readers that know no writers choose between two copies.
    epoch: u32,
    by_writer: BTreeMap<String, WriterBest>,
}

/// The last best that one device set. Of two copies the greater is the later, field by field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct WriterBest {
    serial: u32,
    is_reset: bool,
    value: i64,
}

#[derive(Serialize, Deserialize)]
struct StoredBest {
    epoch: u32,
    value: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    by_writer: Option<BTreeMap<String, WriterBest>>,
}

impl Best {
    pub fn value(&self) -> Option<i64> {
        self.by_writer.values().filter(|best| !best.is_reset).map(|best| best.value).max()
    }

    /// Keeps a result if it beats the best, and says whether it did.
    pub fn offer(&mut self, writer: &str, value: i64) -> bool {
        let is_better = Some(value) > self.value();
        if is_better {
            let own = self.by_writer.entry(writer.to_owned()).or_default();
            *own = WriterBest { serial: own.serial.saturating_add(1), is_reset: false, value };
        }
        is_better
    }

    pub fn reset(&mut self) {
        self.epoch = self.epoch.saturating_add(1);
        self.by_writer.values_mut().for_each(|best| best.is_reset = true);
    }

    pub fn merge(&mut self, other: &Best) {
        self.epoch = self.epoch.max(other.epoch);
        for (writer, theirs) in &other.by_writer {
            let ours = self.by_writer.entry(writer.clone()).or_insert(*theirs);
            *ours = *theirs.max(ours);
        }
    }
}

/// A best that was stored without its writer stands for a writer of its own.
fn without_writer(epoch: u32, value: Option<i64>) -> BTreeMap<String, WriterBest> {
    value.map(|value| (format!("{epoch}:{value}"), WriterBest { value, ..WriterBest::default() })).into_iter().collect()
}

impl From<StoredBest> for Best {
    fn from(StoredBest { epoch, value, by_writer }: StoredBest) -> Best {
        Best { epoch, by_writer: by_writer.unwrap_or_else(|| without_writer(epoch, value)) }
    }
}

impl From<Best> for StoredBest {
    fn from(best: Best) -> StoredBest {
        let (epoch, value) = (best.epoch, best.value());
        StoredBest { epoch, value, by_writer: Some(best.by_writer).filter(|all| *all != without_writer(epoch, value)) }
    }
}
