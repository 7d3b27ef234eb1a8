package flywood;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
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
            "flywood.io.UnclearListException",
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
    private static final List<Path> SOURCES = API.stream()
            .map(name -> Path.of("src/main/java", name.replace('.', '/') + ".java"))
            .toList();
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
        assertEquals(Set.of(), faults(API, SOURCES, ApiTest::leaks));
    }

    @Test
    void everyMemberHasAComment() throws IOException {
        assertEquals(Set.of(), faults(API, SOURCES, ApiTest::missingComment));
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
                faults(List.of("A"), List.of(source), ApiTest::leaks));
    }

    @Test
    void aMissingCommentIsCaughtUnlessTheTypeGivesIt(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("A.java"), """
                /** Said. */
                public record A(int size) {
                    public static final int LIMIT = 1;
                    public enum Kind { ONE }
                    public A {}
                    public A() { this(0); }
                    public A withSize(int size) { return this; }
                    public A withOther(int other) { return this; }
                    /** Said. */ public void said() {}
                    /** */ public void blank() {}
                    void internal() {}
                    @Override public String toString() { return ""; }
                }""");
        assertEquals(
                Set.of("A: LIMIT", "A: A.Kind", "A: A()", "A: withOther(int)", "A: blank()"),
                faults(List.of("A"), List.of(source), ApiTest::missingComment));
    }

    /** What is wrong with one type or member of the API. */
    private interface Rule {
        Stream<String> faults(Element element, JavacTask task);
    }

    private static Set<String> faults(List<String> types, List<Path> sources, Rule rule) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null, files, null, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(sources));
            task.analyze();
            Set<String> faults = new TreeSet<>();
            for (String name : types) {
                TypeElement type = task.getElements().getTypeElement(name);
                assertTrue(type.getModifiers().contains(Modifier.PUBLIC), name);
                shown(type, task.getElements())
                        .flatMap(each -> rule.faults(each, task))
                        .forEach(faults::add);
            }
            return faults;
        }
    }

    /** An element and its members, as far as the Javadoc shows them. */
    private static Stream<Element> shown(Element element, Elements elements) {
        Set<Modifier> modifiers = element.getModifiers();
        if (!(modifiers.contains(Modifier.PUBLIC) || modifiers.contains(Modifier.PROTECTED))
                || String.valueOf(elements.getDocComment(element)).contains("@hidden")) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(element), element.getEnclosedElements().stream().flatMap(member -> shown(member, elements)));
    }

    private static Stream<String> leaks(Element element, JavacTask unused) {
        List<Object> signature = new ArrayList<>(List.of(element.asType()));
        if (element instanceof TypeElement type) {
            signature.addAll(List.of(type.getSuperclass(), type.getInterfaces()));
        } else if (element instanceof ExecutableElement method) {
            signature.add(method.getThrownTypes());
        }
        return TYPE_NAME
                .matcher(signature.toString())
                .results()
                .map(match -> match.group())
                .filter(name -> !API.contains(name) && !ALLOWED.matcher(name).matches())
                .map(name -> element.getSimpleName() + ": " + name);
    }

    private static Stream<String> missingComment(Element element, JavacTask task) {
        String comment = task.getElements().getDocComment(element);
        String name = element.getEnclosingElement().getSimpleName() + ": " + element;
        boolean needsNone = Trees.instance(task).getTree(element) == null
                || element.getKind() == ElementKind.ENUM_CONSTANT
                || element.getAnnotation(Override.class) != null
                || onlySetsComponents(element);
        return needsNone || (comment != null && !comment.isBlank()) ? Stream.empty() : Stream.of(name);
    }

    /** A record's own comment covers its canonical constructor, and a copy with one component changed. */
    private static boolean onlySetsComponents(Element element) {
        if (!(element instanceof ExecutableElement method)) {
            return false;
        }
        List<String> components = names(((TypeElement) method.getEnclosingElement()).getRecordComponents());
        return method.getKind() == ElementKind.CONSTRUCTOR
                ? !components.isEmpty() && components.equals(names(method.getParameters()))
                : components.stream()
                        .anyMatch(name -> method.getSimpleName().toString().equalsIgnoreCase("with" + name));
    }

    private static List<String> names(List<? extends Element> elements) {
        return elements.stream().map(each -> each.getSimpleName().toString()).toList();
    }
}
