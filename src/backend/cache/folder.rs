//! A store with one file for each entry. Processes share it without locks, since a torn entry fails its checksum.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::SystemTime;
use std::{fs, io};

use super::{MAX_ENTRY_SIZE, Store};
use crate::model::Digest;

const CAPACITY: u64 = 256 << 20;
/// A process looks at the whole folder at its first write, and again each time that it has written this much.
const TRIM_INTERVAL: u64 = CAPACITY / 8;
/// Only files with this extension are ever deleted.
const EXTENSION: &str = "daybreak";
/// What a file takes on disk, however small.
const BLOCK: u64 = 4096;

pub struct Folder {
    path: PathBuf,
    written: AtomicU64,
}

impl Folder {
    /// The folder that the user has chosen, if any.
    pub fn from_environment() -> Option<Self> {
        let path = std::env::var_os("DAYBREAK_CACHE_DIR").filter(|path| !path.is_empty())?;
        Some(Self { path: path.into(), written: AtomicU64::new(0) })
    }

    fn file(&self, key: Digest) -> PathBuf {
        self.path.join(format!("{}.{EXTENSION}", blake3::Hash::from(key.0)))
    }

    /// Deletes the entries that were used longest ago, until there is room for an interval's writes.
    fn trim(&self) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        let paths = fs::read_dir(&self.path)?.flatten().map(|entry| entry.path());
        let files = paths.filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION));
        let files = files.filter_map(|path| {
            let metadata = path.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len().next_multiple_of(BLOCK), path))
        });
        let mut files: Vec<_> = files.collect();
        files.sort_unstable();
        let mut total = TRIM_INTERVAL;
        for (_, size, path) in files.into_iter().rev() {
            total += size;
            if total > CAPACITY {
                // Another process may have been first.
                _ = fs::remove_file(path);
            }
        }
        Ok(())
    }
}

impl Store for Folder {
    fn load(&self, key: Digest) -> Option<Vec<u8>> {
        let path = self.file(key);
        path.metadata().ok().filter(|metadata| metadata.is_file() && metadata.len() <= MAX_ENTRY_SIZE as u64)?;
        // A folder that cannot be written to still serves.
        _ = fs::File::options().write(true).open(&path).and_then(|file| file.set_modified(SystemTime::now()));
        fs::read(path).ok()
    }

    fn store(&self, key: Digest, entry: &[u8]) {
        let size = (entry.len() as u64).next_multiple_of(BLOCK);
        let before = self.written.fetch_add(size, Relaxed);
        let is_due = before.div_ceil(TRIM_INTERVAL) != (before + size).div_ceil(TRIM_INTERVAL);
        let stored = if is_due { self.trim() } else { Ok(()) }.and_then(|()| fs::write(self.file(key), entry));
        if let (Err(error), true) = (stored, is_due) {
            log::warn!("DAYBREAK_CACHE_DIR, which is {:?}, cannot be written to: {error}", self.path);
        }
    }
}
