package flywood.internal.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.glGetError;

import flywood.app.HeadlessContext;
import java.lang.reflect.Method;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * Runs a class's tests where the one shared context is current, and fails any that leaves a GL error. The context has a
 * thread to itself, because tests of the command line open and close their own on JUnit's.
 */
public final class OnGlThread implements InvocationInterceptor {
    private static final ExecutorService THREAD = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "gl");
        thread.setDaemon(true);
        return thread;
    });
    private static final CompletableFuture<HeadlessContext> CONTEXT =
            CompletableFuture.supplyAsync(HeadlessContext::open, THREAD);

    static {
        // bin/test empties target/checks, so a full run bakes afresh.
        System.setProperty("flywood.cache", "target/checks/impostors");
    }

    @Override
    public void interceptBeforeAllMethod(
            Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext test) throws Throwable {
        run(call);
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext test) throws Throwable {
        run(call);
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext test) throws Throwable {
        run(call);
    }

    @Override
    public void interceptAfterAllMethod(
            Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext test) throws Throwable {
        run(call);
    }

    private static void run(Invocation<Void> call) throws Throwable {
        try {
            CONTEXT.thenRunAsync(() -> proceed(call), THREAD).join();
        } catch (CompletionException e) {
            throw e.getCause();
        }
    }

    private static void proceed(Invocation<Void> call) {
        try {
            call.proceed();
        } catch (Throwable failure) {
            glGetError(); // so that the next test is not blamed
            throw new CompletionException(failure);
        }
        assertEquals(GL_NO_ERROR, glGetError(), "the GL error");
    }
}
