//! The process's log: standard error, or a callback of the program's.

use std::sync::{Arc, Once};

use parking_lot::Mutex;

use crate::runtime::LogHandler;

static HANDLER: Mutex<Option<LogHandler>> = Mutex::new(None);

struct Logger(env_logger::Logger);

impl log::Log for Logger {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        HANDLER.lock().is_some() || self.0.enabled(metadata)
    }

    fn log(&self, record: &log::Record) {
        let handler = HANDLER.lock().as_ref().map(Arc::clone);
        handler.map_or_else(|| self.0.log(record), |handler| handler(record.level(), &record.args().to_string()));
    }

    fn flush(&self) {}
}

/// Standard error shows our warnings and errors unless `DAYBREAK_LOG` says otherwise.
pub fn start_log() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        let environment = env_logger::Env::new().filter_or("DAYBREAK_LOG", "error,daybreak=warn");
        let logger = env_logger::Builder::from_env(environment).build();
        let level = logger.filter();
        // A Rust host that links the library statically may have a logger already, which then gets our messages.
        if log::set_boxed_logger(Box::new(Logger(logger))).is_ok() {
            log::set_max_level(level);
        }
    });
}

pub fn set_log_handler(handler: Option<LogHandler>) {
    start_log();
    *HANDLER.lock() = handler;
}

pub fn set_log_level(level: log::LevelFilter) {
    start_log();
    log::set_max_level(level);
}
