//! The system calls that a confined program may make.
//!
//! All others fail as if the kernel lacked them, so a library falls back on an older call. Among
//! them are those that open sockets, share memory by name, make links, change a file's mode, owner
//! or times, trace a process, or leave the process group.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// These touch only the program itself, or files that Landlock guards.
#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Files.
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_ftruncate, SYS_fsync,
    SYS_fdatasync, SYS_flock, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs,
    SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir,
    SYS_fchdir, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_sendto, SYS_recvfrom,
    SYS_getsockname,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier,
    // Processes and threads.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_tid_address,
    SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_setrlimit, SYS_getrlimit, SYS_personality,
    // Signals and waiting.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_sigaltstack, SYS_restart_syscall, SYS_setitimer, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    // Questions.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getgroups, SYS_getrusage, SYS_times, SYS_uname, SYS_sysinfo, SYS_getrandom,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_sched_getaffinity, SYS_getcpu,
    SYS_getresuid, SYS_getresgid, SYS_getsid, SYS_getpriority, SYS_getitimer, SYS_rt_sigpending,
];

/// Older forms of the same calls.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const HARMLESS_HERE: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat, SYS_unlink, SYS_rmdir,
    SYS_rename, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_wait, SYS_pause,
    SYS_alarm, SYS_time, SYS_fork, SYS_vfork, SYS_getpgrp, SYS_arch_prctl,
];
#[cfg(target_arch = "aarch64")]
const HARMLESS_HERE: &[c_long] = &[];

/// A call is allowed if the argument at this index compares so with this value.
type Condition = (u8, SeccompCmpOp, c_int);

/// The filter for the program whose process is `pid`.
pub(super) fn filter(pid: u32) -> Result<BpfProgram, BackendError> {
    let pid = pid as c_int;
    let one_of = |index, values: &[c_int]| Vec::from_iter(values.iter().map(|&it| (index, Eq, it)));
    let bits = |index, mask: c_int, value| (index, MaskedEq(mask as u64), value);
    // Early versions of Landlock let a file be emptied by opening it only to read.
    let opening =
        |flags| vec![bits(flags, O_TRUNC, 0), bits(flags, 3, O_WRONLY), bits(flags, 3, O_RDWR)];
    // A folder that its owner may not enter could be neither measured nor removed.
    let enterable = |mode| vec![bits(mode, 0o700, 0o700)];
    let namespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET;
    let descriptors = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
    let requests = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|it| it as c_int);

    let guarded: Vec<(c_long, Vec<Condition>)> = vec![
        (SYS_openat, opening(2)),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, opening(1)),
        (SYS_mkdirat, enterable(2)),
        #[cfg(target_arch = "x86_64")]
        (SYS_mkdir, enterable(1)),
        (SYS_umask, vec![bits(0, 0o700, 0)]),
        (SYS_clone, vec![bits(0, namespaces | CLONE_PARENT, 0)]),
        // Its group has the same number as the program, and 0 means that group too.
        (SYS_kill, one_of(0, &[pid, -pid, 0])),
        (SYS_tgkill, one_of(0, &[pid])),
        (SYS_prlimit64, one_of(0, &[0])),
        (SYS_prctl, one_of(0, &[PR_SET_NAME, PR_GET_NAME])),
        // Other commands can have a signal sent to any process, or change a file's attributes.
        (SYS_fcntl, one_of(1, &[&descriptors[..], &[F_GETLK, F_SETLK, F_SETLKW]].concat())),
        (SYS_ioctl, one_of(1, &requests)),
        // Unlike a pair for datagrams, these cannot be pointed at anything else.
        (SYS_socketpair, vec![bits(1, 0xf, SOCK_STREAM), bits(1, 0xf, SOCK_SEQPACKET)]),
    ];

    let rule = |(index, comparison, value): Condition| {
        let value = u64::from(value as u32);
        SeccompRule::new(vec![SeccompCondition::new(
            index,
            SeccompCmpArgLen::Dword,
            comparison,
            value,
        )?])
    };
    let mut rules =
        BTreeMap::from_iter(HARMLESS.iter().chain(HARMLESS_HERE).map(|&call| (call, vec![])));
    for (call, cases) in guarded {
        rules.insert(call, cases.into_iter().map(rule).collect::<Result<_, _>>()?);
    }
    let (refuse, machine) =
        (SeccompAction::Errno(ENOSYS as u32), std::env::consts::ARCH.try_into()?);
    SeccompFilter::new(rules, refuse, SeccompAction::Allow, machine)?.try_into()
}
