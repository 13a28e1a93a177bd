//! A process's use of CPU and memory, as Linux accounts for it, and summaries of timings.

use std::fs;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::Pid;

use crate::support::Process;

/// User and system time of all its threads so far.
pub fn cpu_time(process: &Process) -> Duration {
    const USER_TICKS: usize = 13;
    const SYSTEM_TICKS: usize = 14;
    let ticks = field(process, "stat", USER_TICKS) + field(process, "stat", SYSTEM_TICKS);
    Duration::from_secs_f64(ticks / clock_ticks_per_second() as f64)
}

/// What the thread that runs the games has used so far, to the nanosecond.
pub fn main_thread_time(process: Pid) -> Duration {
    let path = format!("/proc/{process}/task/{process}/schedstat");
    let line = fs::read_to_string(path).expect("/proc should describe the thread");
    let nanos = line.split(' ').next().and_then(|field| field.parse().ok());
    Duration::from_nanos(nanos.expect("the field should be a number"))
}

pub fn resident_mib(process: &Process) -> f64 {
    const RESIDENT_PAGES: usize = 1;
    mib(field(process, "statm", RESIDENT_PAGES))
}

/// The most that has been resident so far.
pub fn peak_mib(process: &Process) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", process.pid()));
    let status = status.expect("/proc should describe the process");
    let kib = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:")
        .nth(1);
    let kib: f64 = kib
        .and_then(|kib| kib.parse().ok())
        .expect("the field should be a number");
    kib / 1024.0
}

/// Heap and stacks: the resident memory without the pages of the program's own file and libraries.
pub fn private_mib(process: &Process) -> f64 {
    const FILE_PAGES: usize = 2;
    resident_mib(process) - mib(field(process, "statm", FILE_PAGES))
}

fn mib(pages: f64) -> f64 {
    pages * page_size() as f64 / f64::from(1 << 20)
}

fn field(process: &Process, file: &str, position: usize) -> f64 {
    let path = format!("/proc/{}/{file}", process.pid());
    let line = fs::read_to_string(path).expect("/proc should describe the process");
    let field = line
        .split(' ')
        .nth(position)
        .and_then(|field| field.parse().ok());
    field.expect("the field should be a number")
}

pub fn median(times: &[Duration]) -> Duration {
    let mut times = times.to_vec();
    let middle = times.len() / 2;
    *times.select_nth_unstable(middle).1
}

pub fn longest(times: &[Duration]) -> Duration {
    times.iter().copied().max().unwrap_or_default()
}
