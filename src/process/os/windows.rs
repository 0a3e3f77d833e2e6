//! A tree is a job object, which no process can leave, and which ends them all when it closes.

use std::any::Any;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, FromRawHandle, OwnedHandle};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, thread};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, JobObjectChild, KillOnDrop};
use windows::Win32::Foundation::{ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION, HANDLE, WIN32_ERROR};
use windows::Win32::System::Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode};
use windows::Win32::System::JobObjects::{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, QueryInformationJobObject,
};
use windows::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows::Win32::System::Threading::{OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION};

use super::{Pipes, Usage};
use crate::interrupt;
use crate::language::Cause;

/// A job does not tell the states of its threads, so one that gets no processor time for this long is taken to be asleep.
const STILL: Duration = Duration::from_millis(100);

/// How long a virus scanner may hold a new executable, and how often to try it meanwhile.
const LOCKED: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(50);

/// Ends its processes when dropped.
pub struct Tree {
    job: Box<JobObjectChild>,
    /// When its processor time last grew, and to what.
    progress: (Instant, Duration),
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one.
#[derive(Default)]
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

impl Tree {
    pub fn spawn(command: Command, _: Duration) -> io::Result<(Self, Pipes)> {
        // SAFETY: this only sets flags. Children inherit them, and so end at a crash instead of waiting on a dialog.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        let mut child = spawn_once_unlocked(CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject))?;
        let pipes = Pipes { stdin: child.stdin().take(), stdout: child.stdout().take(), stderr: child.stderr().take() };
        let job = (child as Box<dyn Any>).downcast().expect("the job is the outermost wrapper");
        Ok((Self { job, progress: (Instant::now(), Duration::ZERO) }, pipes))
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.job.inner_mut().try_wait()?.is_some())
    }

    pub fn usage(&mut self) -> Usage {
        let times: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION = self.query(JobObjectBasicAccountingInformation);
        let hundreds_of_nanoseconds = (times.TotalUserTime + times.TotalKernelTime) as u64;
        let cpu = Duration::from_nanos(100 * hundreds_of_nanoseconds);
        if cpu > self.progress.1 {
            self.progress = (Instant::now(), cpu);
        }
        // The judge counts what is resident. A job counts what is committed, as all of a Python thread's stack is.
        let members: Members = self.query(JobObjectBasicProcessIdList);
        let processes = members.ids.iter().take(members.listed as usize).filter_map(|&id| open(id as u32));
        let memory = processes.map(|process| memory_of(process.as_handle()).WorkingSetSize as u64).sum();
        Usage { cpu, memory, is_asleep: self.progress.0.elapsed() > STILL }
    }

    /// Ends whatever still runs, and returns the first process's status and peak memory, with the job's time.
    pub fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.job.start_kill()?;
        let status = self.job.inner_mut().wait()?;
        let memory = self.job.process_handle().map_or(0, |first| memory_of(first).PeakWorkingSetSize as u64);
        Ok((status, Usage { memory, ..self.usage() }))
    }

    /// Zeros, if the system will not say.
    fn query<Record: Default>(&self, class: JOBOBJECTINFOCLASS) -> Record {
        let mut record = Record::default();
        let job = HANDLE(self.job.job_handle().as_handle().as_raw_handle());
        // SAFETY: the job is open, and the call writes at most the size of `record`, which is plain data.
        let _ = unsafe {
            QueryInformationJobObject(Some(job), class, (&raw mut record).cast(), size_of::<Record>() as u32, None)
        };
        record
    }
}

fn spawn_once_unlocked(command: &mut CommandWrap) -> io::Result<Box<dyn ChildWrapper>> {
    let began = Instant::now();
    loop {
        let error = match command.spawn() {
            Ok(child) => return Ok(child),
            Err(error) => error,
        };
        let code = error.raw_os_error().map(|code| WIN32_ERROR(code as u32));
        if !matches!(code, Some(ERROR_SHARING_VIOLATION | ERROR_ACCESS_DENIED)) {
            return Err(error);
        }
        if began.elapsed() > LOCKED {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, error));
        }
        interrupt::check()?;
        thread::sleep(RETRY);
    }
}

fn open(process: u32) -> Option<OwnedHandle> {
    // SAFETY: the call takes no pointer, and nothing else owns the handle that it returns.
    unsafe {
        let handle = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, false, process).ok()?;
        Some(OwnedHandle::from_raw_handle(handle.0))
    }
}

/// Zeros, if the system will not say.
fn memory_of(process: BorrowedHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the process is open, and the call writes at most the size of `counters`.
    let _ = unsafe { GetProcessMemoryInfo(HANDLE(process.as_raw_handle()), &raw mut counters, size) };
    counters
}

/// A program's stack is set when it is linked, and most have a megabyte.
pub fn enlarge_stack() -> u64 {
    1 << 20
}

/// An exception that ends a process becomes its status. These are from `ntstatus.h`.
pub fn cause(status: ExitStatus) -> Cause {
    match status.code().unwrap_or(1) as u32 {
        0xC000_0005 | 0xC000_0374 => Cause::BadAddress,
        0xC000_0094 => Cause::DivisionByZero,
        0xC000_00FD => Cause::StackOverflow,
        0xC000_001D | 0xC000_0409 => Cause::Aborted,
        code => Cause::Status(code as i32),
    }
}
