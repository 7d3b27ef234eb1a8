package flywood.internal.gl;

/** An owner of OpenGL objects. It has one owner itself, which closes it while the context is current. */
public interface GlObject extends AutoCloseable {
    @Override
    void close();
}
