//! `sqlx::migrate!` embeds the migrations, but cannot itself notice a new one.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
}
