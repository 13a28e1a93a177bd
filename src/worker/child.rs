//! The whole life of a worker process.

use std::io::{self, BufWriter};
use std::{process, thread};

use super::frame::Frame;
use super::task::Task;

/// Carries out the one task that comes on standard input.
pub fn serve(memory_mib: u32) -> io::Result<()> {
    limit_self(u64::from(memory_mib) << 20)?;
    let order = Frame::read_order(&mut io::stdin())?.open::<Task>();
    let (task, file) = order.map_err(|_| io::ErrorKind::InvalidInput)?;
    // The bot holds the pipe open, so this ends the worker however the bot has ended.
    thread::Builder::new().stack_size(64 << 10).spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::exit(1);
    })?;
    task.carry_out(&file, &mut BufWriter::new(io::stdout()))
}

#[cfg(unix)]
fn limit_self(memory: u64) -> io::Result<()> {
    use rustix::process::{Resource, Rlimit, getrlimit, nice, setrlimit};

    for (resource, wanted) in [(Resource::Data, memory), (Resource::Core, 0)] {
        let most = getrlimit(resource).maximum.unwrap_or(wanted).min(wanted);
        let limit = Rlimit {
            current: Some(most),
            maximum: Some(most),
        };
        // Only Linux holds a process to its memory limit, and macOS may refuse to set one.
        if let Err(error) = setrlimit(resource, limit)
            && cfg!(target_os = "linux")
        {
            return Err(error.into());
        }
    }
    // Where the system allows it, a host that runs short of CPU or memory takes it from here.
    let _ = nice(10);
    let _ = std::fs::write("/proc/self/oom_score_adj", "1000");
    Ok(())
}

#[cfg(not(unix))]
fn limit_self(_memory: u64) -> io::Result<()> {
    Ok(())
}
