//! The screens on a real terminal, and their configuration.

mod configuration;
mod first_use;
mod images;
mod job_control;
mod keys;
mod kinds;
mod lifecycle;
mod looks;
mod lost_keys;
mod mouse;
mod pastes;
mod phones;
mod picture;
pub mod pty;
mod queries;
mod random;
mod searches;
mod settings;
mod solve;
mod ssh;
mod transfer;
mod whole;
