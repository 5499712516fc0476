package dev.tilemax.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Makes plug-in jars, sound or broken, from classes that are compiled against the packaged core alone. */
final class Jars {
    static final String SERVICE_FILE = "META-INF/services/dev.tilemax.spi.Solver";

    private final Map<String, byte[]> classes = new TreeMap<>();

    /** Compiles a source file of package-private and nested classes. */
    Jars(Path scratch, String className, String source) throws IOException {
        Path file = Files.writeString(scratch.resolve(className + ".java"), source);
        Path out = Files.createDirectories(scratch.resolve("classes"));
        String core = Installation.shared().jar("core").toString();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "--release", "17", "-cp", core, "-d", out.toString(), file.toString());
        assertThat(status).isZero();
        try (Stream<Path> files = Files.walk(out)) {
            for (Path each : files.filter(Files::isRegularFile).toList()) {
                classes.put(out.relativize(each).toString().replace(File.separatorChar, '/'), Files.readAllBytes(each));
            }
        }
    }

    /** Returns the entries of a jar with all the classes and this service file, to change or to write. */
    Map<String, byte[]> declaring(String serviceFile) {
        Map<String, byte[]> entries = new TreeMap<>(classes);
        entries.put(SERVICE_FILE, serviceFile.getBytes(UTF_8));
        return entries;
    }

    static Path write(Path jar, Map<String, byte[]> entries) throws IOException {
        Files.createDirectories(jar.getParent());
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new JarEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return jar;
    }
}
