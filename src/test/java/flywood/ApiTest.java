package flywood;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The API is the types listed here, less the members whose comment says {@code @hidden}. */
class ApiTest {
    private static final List<String> API = List.of(
            "flywood.Flywood",
            "flywood.ModelCache",
            "flywood.OpenOptions",
            "flywood.Scene",
            "flywood.edit.Brush",
            "flywood.edit.Brushes",
            "flywood.edit.Edit",
            "flywood.edit.Editor",
            "flywood.edit.Stand",
            "flywood.gl.GlException",
            "flywood.inventory.Census",
            "flywood.inventory.ListOptions",
            "flywood.io.BadFileException",
            "flywood.io.Crs",
            "flywood.io.Extent",
            "flywood.io.Progress",
            "flywood.io.ReadOptions",
            "flywood.io.TerrainFacts",
            "flywood.render.DrawSettings",
            "flywood.render.ForestRenderer",
            "flywood.render.FrameStats",
            "flywood.render.HostCamera",
            "flywood.world.Area",
            "flywood.world.Block",
            "flywood.world.Camera",
            "flywood.world.CoordinateSystem",
            "flywood.world.Heightmap",
            "flywood.world.Hit",
            "flywood.world.Proportions",
            "flywood.world.Ray",
            "flywood.world.Species",
            "flywood.world.Terrain",
            "flywood.world.Tree",
            "flywood.world.TreeModel",
            "flywood.world.Undergrowth",
            "flywood.world.Weather",
            "flywood.world.World");
    private static final Pattern TYPE_NAME = Pattern.compile("\\b([a-z][a-z0-9]*\\.)+[A-Z]\\w*");
    private static final Pattern ALLOWED = Pattern.compile("(java|org\\.joml|org\\.jspecify)\\..*");

    @Test
    void theJavadocCoversExactlyTheseTypes() throws IOException {
        List<String> documented = Pattern.compile("<include>(flywood/[\\w/]*)\\.java</include>")
                .matcher(Files.readString(Path.of("pom.xml")))
                .results()
                .map(match -> match.group(1).replace('/', '.'))
                .toList();
        assertEquals(API, documented);
    }

    @Test
    void noSignatureNamesAnInternalOrLwjglType() throws IOException {
        List<Path> sources = API.stream()
                .map(name -> Path.of("src/main/java", name.replace('.', '/') + ".java"))
                .toList();
        assertEquals(Set.of(), leaks(API, sources));
    }

    @Test
    void aLeakIsCaughtUnlessItIsHidden(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("A.java"), """
                public class A implements flywood.gl.GlObject {
                    public java.util.List<flywood.world.Cell> cells;
                    public static class Inner { public void take(org.lwjgl.PointerBuffer buffer) {} }
                    /** @hidden */ public flywood.world.Journal journal;
                    flywood.world.Snapshot snapshot;
                    public void close() {}
                }""");
        assertEquals(
                Set.of("A: flywood.gl.GlObject", "cells: flywood.world.Cell", "take: org.lwjgl.PointerBuffer"),
                leaks(List.of("A"), List.of(source)));
    }

    private static Set<String> leaks(List<String> types, List<Path> sources) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null, files, null, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(sources));
            task.analyze();
            Set<String> leaks = new TreeSet<>();
            for (String name : types) {
                TypeElement type = task.getElements().getTypeElement(name);
                assertTrue(type.getModifiers().contains(Modifier.PUBLIC), name);
                collectLeaks(type, task.getElements(), leaks);
            }
            return leaks;
        }
    }

    private static void collectLeaks(Element element, Elements elements, Set<String> leaks) {
        Set<Modifier> modifiers = element.getModifiers();
        if (!(modifiers.contains(Modifier.PUBLIC) || modifiers.contains(Modifier.PROTECTED))
                || String.valueOf(elements.getDocComment(element)).contains("@hidden")) {
            return;
        }
        List<Object> signature = new ArrayList<>(List.of(element.asType()));
        if (element instanceof TypeElement type) {
            signature.addAll(List.of(type.getSuperclass(), type.getInterfaces()));
            type.getEnclosedElements().forEach(member -> collectLeaks(member, elements, leaks));
        } else if (element instanceof ExecutableElement method) {
            signature.add(method.getThrownTypes());
        }
        TYPE_NAME
                .matcher(signature.toString())
                .results()
                .map(match -> match.group())
                .filter(name -> !API.contains(name) && !ALLOWED.matcher(name).matches())
                .forEach(name -> leaks.add(element.getSimpleName() + ": " + name));
    }
}
