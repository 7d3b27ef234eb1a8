package flywood.gl;

/** Something that holds GL names. It has one owner, which closes it while the context is current. */
public interface GlObject extends AutoCloseable {
    @Override
    void close();
}
