package dev.tilemax.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EnvironmentSettingsTest {
    private final Environment environment = mock(Environment.class);
    private final EnvironmentSettings settings = new EnvironmentSettings(environment);

    @Test
    void theInstallationComesFirstAndAnEmptyEntryIsNoFolder(@TempDir Path installed) {
        when(environment.property("tilemax.plugins")).thenReturn(Optional.of(installed.toString()));
        when(environment.variable("TILEMAX_PLUGINS"))
                .thenReturn(Optional.of(String.join(File.pathSeparator, "", "a", "", "b")));
        assertThat(settings.folders()).containsExactly(installed, Path.of("a"), Path.of("b"));
    }

    @Test
    void anInstallationNeedsNoFolderOfPlugins(@TempDir Path home) {
        when(environment.property("tilemax.plugins"))
                .thenReturn(Optional.of(home.resolve("plugins").toString()));
        assertThat(settings.folders()).isEmpty();
    }
}
