//! The ways in which the bot is told to stop.

use std::io;

use tokio_util::sync::CancellationToken;

pub fn stop() -> io::Result<CancellationToken> {
    let stop = CancellationToken::new();
    let (signalled, stopping) = (any()?, stop.clone());
    tokio::spawn(async move {
        signalled.await;
        tracing::info!("stopping, once the moves under way are done");
        stopping.cancel();
    });
    Ok(stop)
}

#[cfg(unix)]
fn any() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    // Once it has a handler, a file-size limit fails the write instead of killing the process.
    drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    let hang_up = (!is_under_nohup()).then(SignalKind::hangup);
    let kinds = [SignalKind::terminate(), SignalKind::interrupt()].into_iter().chain(hang_up);
    let mut signals = kinds.map(signal).collect::<io::Result<Vec<_>>>()?;
    Ok(async move {
        futures_util::future::select_all(signals.iter_mut().map(|it| Box::pin(it.recv()))).await;
    })
}

/// A handler would undo `nohup`. Only unsafe code can ask whether a signal is ignored, but a child
/// inherits that, and then survives its own hang-up.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    child.is_ok_and(|ended| ended.success())
}

#[cfg(windows)]
fn any() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};

    let (mut interrupt, mut pause) = (ctrl_c()?, ctrl_break()?);
    let (mut close, mut shutdown) = (ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = pause.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
