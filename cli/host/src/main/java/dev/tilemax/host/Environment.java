package dev.tilemax.host;

import java.util.Optional;

/** What the process was started with. */
public interface Environment {
    /** Returns an environment variable. */
    Optional<String> variable(String name);

    /** Returns a system property. */
    Optional<String> property(String name);

    /** The real one. */
    final class OfThisProcess implements Environment {
        @Override
        public Optional<String> variable(String name) {
            return Optional.ofNullable(System.getenv(name));
        }

        @Override
        public Optional<String> property(String name) {
            return Optional.ofNullable(System.getProperty(name));
        }
    }
}
