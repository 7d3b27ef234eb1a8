package flywood.internal.io;

import java.io.File;
import java.nio.file.Path;
import java.util.Locale;

/**
 * The folders where Flywood keeps a user's files. A system property such as {@code flywood.cache} overrides each. macOS
 * uses the same folders as Linux.
 */
public enum UserFolder {
    CACHE("XDG_CACHE_HOME", "LOCALAPPDATA", ".cache"),
    CONFIG("XDG_CONFIG_HOME", "APPDATA", ".config"),
    STATE("XDG_STATE_HOME", "LOCALAPPDATA", ".local/state");

    private final String variable;
    private final String underHome;

    UserFolder(String unixVariable, String windowsVariable, String underHome) {
        this.variable = File.separatorChar == '\\' ? windowsVariable : unixVariable;
        this.underHome = underHome;
    }

    /** Returns the folder, which may not exist yet. */
    public Path path() {
        String base = System.getenv(variable);
        Path all = base == null || base.isEmpty() ? Path.of(System.getProperty("user.home"), underHome) : Path.of(base);
        return Path.of(System.getProperty(
                "flywood." + name().toLowerCase(Locale.ROOT),
                all.resolve("flywood").toString()));
    }
}
