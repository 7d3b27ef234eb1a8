package flywood;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import flywood.internal.world.Facade;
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
import javax.lang.model.util.ElementFilter;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The API is every public type of the library's jar that is outside {@code flywood.internal}. */
class ApiTest {
    private static final String NOT_API = "flywood\\.(internal|app|play|tools|ui)\\..*";
    private static final Pattern TYPE_NAME = Pattern.compile("\\b([a-z][a-z0-9]*\\.)+[A-Z]\\w*");
    private static final Pattern ALLOWED =
            Pattern.compile("(?!" + NOT_API + ")(java|org\\.joml|org\\.jspecify|flywood)\\..*");

    @Test
    void noSignatureNamesAnInternalOrLwjglType() throws IOException {
        assertEquals(Set.of(), faults(sources(), ApiTest::leaks));
    }

    @Test
    void nothingIsInheritedFromAFacade() throws IOException {
        Path source = Path.of("src/main/java/flywood/internal/world/Facade.java");
        Rule kind = (element, task) -> Stream.of(element.getKind().toString());
        assertEquals(Set.of("CLASS", "CONSTRUCTOR"), faults(List.of(source), kind));
    }

    @Test
    void everyMemberHasAComment() throws IOException {
        assertEquals(Set.of(), faults(sources(), ApiTest::missingComment));
    }

    @Test
    void aLeakIsCaughtUnlessItIsNotPublic(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("A.java"), """
                public class A implements flywood.internal.gl.GlObject {
                    public java.util.List<flywood.internal.world.Cell> cells;
                    public static class Inner { public void take(org.lwjgl.PointerBuffer buffer) {} }
                    public flywood.world.World world;
                    flywood.internal.world.Snapshot snapshot;
                    public void close() {}
                }""");
        assertEquals(
                Set.of(
                        "A: flywood.internal.gl.GlObject",
                        "cells: flywood.internal.world.Cell",
                        "take: org.lwjgl.PointerBuffer"),
                faults(List.of(source), ApiTest::leaks));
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
                faults(List.of(source), ApiTest::missingComment));
    }

    /** What is wrong with one type or member of the API. */
    private interface Rule {
        Stream<String> faults(Element element, JavacTask task);
    }

    private static List<Path> sources() throws IOException {
        Path root = Path.of("src/main/java");
        try (Stream<Path> files = Files.walk(root)) {
            List<Path> sources = files.filter(Files::isRegularFile)
                    .filter(file -> !root.relativize(file)
                            .toString()
                            .replaceAll("[/\\\\]", ".")
                            .matches(NOT_API))
                    .toList();
            assertTrue(sources.contains(root.resolve("flywood/world/World.java")));
            return sources;
        }
    }

    private static Set<String> faults(List<Path> sources, Rule rule) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null, files, null, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(sources));
            Set<String> faults = new TreeSet<>();
            for (TypeElement type : ElementFilter.typesIn(task.analyze())) {
                shown(type).flatMap(each -> rule.faults(each, task)).forEach(faults::add);
            }
            return faults;
        }
    }

    /** An element and its members, as far as the Javadoc shows them. */
    private static Stream<Element> shown(Element element) {
        Set<Modifier> modifiers = element.getModifiers();
        if (!(modifiers.contains(Modifier.PUBLIC) || modifiers.contains(Modifier.PROTECTED))) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(element), element.getEnclosedElements().stream().flatMap(ApiTest::shown));
    }

    private static Stream<String> leaks(Element element, JavacTask unused) {
        List<Object> signature = new ArrayList<>(List.of(element.asType()));
        if (element instanceof TypeElement type) {
            // A Facade may be a superclass, since nothing is inherited from it.
            boolean facade = type.getSuperclass().toString().startsWith(Facade.class.getName() + "<");
            signature.addAll(List.of(facade ? "" : type.getSuperclass(), type.getInterfaces()));
        } else if (element instanceof ExecutableElement method) {
            signature.add(method.getThrownTypes());
        }
        return TYPE_NAME
                .matcher(signature.toString())
                .results()
                .map(match -> match.group())
                .filter(name -> !ALLOWED.matcher(name).matches())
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
