package dev.tilemax.host.failure;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/**
 * Lets the main thread print its results and set the exit code, even if something else starts to end the process.
 *
 * <p>Neither Ctrl-C nor a plug-in's {@code System.exit} can be refused, but the JVM lives on while a shutdown hook runs.
 * Ours waits for the main thread to print what it has. It tells the two cases apart by the threads' stacks.
 */
public final class ExitGuard {
    private static final long SECONDS_TO_CLEAN_UP = 5;
    private static final long POLL_MILLIS = 100;

    private final CountDownLatch mainDone = new CountDownLatch(1);
    private final Set<Thread> callers = new LinkedHashSet<>();
    private final Set<Thread> reported = new HashSet<>();
    private volatile OptionalLong exitNanos = OptionalLong.empty();
    private volatile int exitCode = ExitCode.INTERRUPTED;

    /** Starts to guard the calling thread, which must end by {@link #exit}. */
    public void install() {
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> holdShutdown(main), "tilemax-shutdown"));
    }

    /** Ends the process. */
    public void exit(int code) {
        exitCode = code;
        mainDone.countDown();
        Background.start("tilemax-watchdog", this::haltIfHooksHang);
        System.exit(code);
    }

    /** Returns when anything but the main thread first called {@code System.exit}, by {@link System#nanoTime()}. */
    public OptionalLong exitNanos() {
        return exitNanos;
    }

    /** Returns one of the suspects that is stuck in {@code System.exit}. Each thread is returned only once. */
    public synchronized Optional<Thread> takeExitCaller(Predicate<Thread> suspects) {
        if (exitNanos.isEmpty()) {
            return Optional.empty();
        }
        callers.addAll(threadsIn("java.lang.Runtime", "exit"));
        return callers.stream()
                .filter(caller -> suspects.test(caller) && reported.add(caller))
                .findFirst();
    }

    private synchronized void noteExitCall(long nanos) {
        if (threadsIn("java.lang.Runtime", "exit").isEmpty()) {
            // A virtual thread has called, and cannot be listed. Record this thread, which any plug-in may own.
            callers.add(Thread.currentThread());
        }
        exitNanos = OptionalLong.of(nanos);
    }

    private void holdShutdown(Thread main) {
        long nanos = System.nanoTime();
        if (mainDone.getCount() == 0) {
            return;
        }
        boolean byExitCall = !isSignalled();
        if (byExitCall) {
            noteExitCall(nanos);
        }
        // After a plug-in's System.exit the command may go on for long, and Ctrl-C must still end it.
        boolean done = false;
        while (!done && !isSignalled()) {
            done = Uninterruptibles.awaitUninterruptibly(mainDone, POLL_MILLIS, TimeUnit.MILLISECONDS);
        }
        if (!done) {
            main.interrupt();
            boolean unusedInTime =
                    Uninterruptibles.awaitUninterruptibly(mainDone, SECONDS_TO_CLEAN_UP, TimeUnit.SECONDS);
        }
        if (byExitCall) {
            Runtime.getRuntime().halt(exitCode); // or the process would end with the plug-in's exit code
        }
    }

    /** Tells whether Ctrl-C or SIGTERM has arrived: the JDK's handler for them is then waiting for the shutdown. */
    private static boolean isSignalled() {
        return !threadsIn("java.lang.Terminator", "handle").isEmpty();
    }

    /** A plug-in may have added a shutdown hook that never ends. */
    private void haltIfHooksHang() {
        Uninterruptibles.sleepUninterruptibly(SECONDS_TO_CLEAN_UP, TimeUnit.SECONDS);
        Runtime.getRuntime().halt(exitCode);
    }

    /** Returns the threads that are within a method of a class, or of a class nested in it. */
    private static Set<Thread> threadsIn(String className, String methodName) {
        Set<Thread> threads = new HashSet<>();
        Thread.getAllStackTraces().forEach((thread, stack) -> {
            for (StackTraceElement frame : stack) {
                if (frame.getClassName().startsWith(className)
                        && frame.getMethodName().equals(methodName)) {
                    threads.add(thread);
                }
            }
        });
        return threads;
    }
}
