package dev.tilemax.host.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginSettingsTest {
    @Test
    void theInstallationComesFirstAndAnEmptyEntryIsNoFolder(@TempDir Path installed) {
        String listed = String.join(File.pathSeparator, "", "a", "", "b");
        PluginSettings settings = new PluginSettings(installed.toString(), listed, Duration.ZERO);
        assertThat(settings.folders()).containsExactly(installed, Path.of("a"), Path.of("b"));
    }

    @Test
    void anInstallationNeedsNoFolderOfPlugins(@TempDir Path home) {
        PluginSettings settings = new PluginSettings(home.resolve("plugins").toString(), "", Duration.ZERO);
        assertThat(settings.folders()).isEmpty();
    }
}
