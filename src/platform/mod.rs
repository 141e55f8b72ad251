//! Window, devices, sound and storage: the only code that knows the desktop from the web.

pub mod speaker;
