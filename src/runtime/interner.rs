//! One shared value for each distinct key, so that equality is a pointer comparison.

use std::hash::Hash;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::model::Result;

pub struct Interner<K, V>(Mutex<FxHashMap<K, Weak<V>>>);

impl<K, V> Default for Interner<K, V> {
    fn default() -> Self {
        Self(Default::default())
    }
}

impl<K: Hash + Eq, V> Interner<K, V> {
    pub fn get(&self, key: K, build: impl FnOnce(&K) -> Result<V>) -> Result<Arc<V>> {
        let mut values = self.0.lock();
        if let Some(value) = values.get(&key).and_then(Weak::upgrade) {
            return Ok(value);
        }
        // Sweeping only when the map is full keeps it proportional to the live values, at a constant cost each.
        if values.len() == values.capacity() {
            values.retain(|_, value| value.strong_count() > 0);
            let live = values.len();
            values.reserve(live);
        }
        let value = Arc::new(build(&key)?);
        values.insert(key, Arc::downgrade(&value));
        Ok(value)
    }
}
