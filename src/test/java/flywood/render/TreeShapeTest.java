package flywood.render;

import static flywood.render.Pictures.assertWithin;
import static flywood.render.Studio.MESHES;
import static flywood.render.Studio.PLAIN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.internal.gl.OnGlThread;
import flywood.internal.visibility.Lands;
import flywood.internal.world.Image;
import flywood.render.DrawSettings.Detail;
import flywood.world.Camera;
import flywood.world.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each thing that a row says about a tree changes its mesh and its impostor alike. */
@ExtendWith(OnGlThread.class)
class TreeShapeTest {
    private static final int PIXELS = 160;
    private static final int GREY = Tree.NO_TINT;
    private static final int RED = 0xf08080;

    /** A tree that differs from the usual one in one way, and the measure of its picture that should rise. */
    private record Change(String name, Tree tree, ToDoubleFunction<Silhouette> measure) {
        @Override
        public String toString() {
            return name;
        }
    }

    private static final Tree USUAL = beech(0, 20, 0.8f, 11, 9, 0);
    private static Studio studio;

    static List<Change> changes() {
        return List.of(
                new Change("height", beech(60, 24, 0.8f, 11, 9, 0), tree -> -tree.rowBelow(0.01)),
                new Change("trunk", beech(120, 20, 1.8f, 11, 9, 0), TreeShapeTest::trunkPixels),
                new Change(
                        "crown width",
                        beech(180, 20, 0.8f, 17, 9, 0),
                        tree -> tree.columnRightOf(0.98) - tree.columnRightOf(0.02)),
                new Change("crown base", beech(240, 20, 0.8f, 11, 13, 0), tree -> -lowestRowOfCrown(tree)),
                new Change("lean", beech(300, 20, 0.8f, 11, 9, 15), tree -> tree.mean((x, y) -> x)),
                new Change("bark tint", beech(360, 20, 0.8f, 11, 9, 0).tinted(RED, GREY), tree -> red(tree, 125, 140)),
                new Change("leaf tint", beech(420, 20, 0.8f, 11, 9, 0).tinted(GREY, RED), tree -> red(tree, 0, 85)));
    }

    private static Tree beech(double x, float height, float dbh, float crownWidth, float crownBase, float lean) {
        return new Tree(Stands.BEECH, x, 0, height, dbh, crownWidth, crownBase, 0, lean, 90, GREY, GREY);
    }

    private static double trunkPixels(Silhouette tree) {
        return IntStream.range(120, 135).map(tree::width).average().orElseThrow();
    }

    private static int lowestRowOfCrown(Silhouette tree) {
        return IntStream.range(0, PIXELS)
                .filter(row -> tree.width(row) > PIXELS / 8)
                .max()
                .orElseThrow();
    }

    private static double red(Silhouette tree, int top, int bottom) {
        return new Silhouette(
                        Pictures.crop(tree.picture(), (PIXELS - (bottom - top)) / 2, top, bottom - top, bottom - top),
                        Pictures.crop(
                                tree.background(), (PIXELS - (bottom - top)) / 2, top, bottom - top, bottom - top))
                .meanChannel(0);
    }

    private static Tree turned(int degrees) {
        return Tree.of(Stands.BEECH, -100, degrees - 150, Stands.HEIGHT_METERS, degrees);
    }

    @BeforeAll
    static void plant() {
        List<Tree> trees = new ArrayList<>(List.of(USUAL));
        changes().forEach(change -> trees.add(change.tree));
        IntStream.range(0, 6).forEach(step -> trees.add(turned(60 * step)));
        studio = new Studio(Stands.world(Lands.level(1024), trees));
    }

    @AfterAll
    static void close() {
        studio.close();
    }

    private static Silhouette shown(Tree tree, double heading, DrawSettings settings) {
        Camera camera = Lands.lookingAt(tree.x(), tree.y(), 12, heading, 0, 100, 17);
        assertEquals(
                settings.detail() == Detail.AUTO,
                Silhouette.of(studio, camera, PIXELS, settings.withColorByLevel(true))
                        .isImpostor());
        return Silhouette.of(studio, camera, PIXELS, settings);
    }

    @ParameterizedTest
    @MethodSource("changes")
    void meshAndImpostorChangeAlike(Change change) {
        double mesh = rise(change, MESHES);
        assertTrue(mesh > 4, "the mesh changed by only " + mesh);
        assertWithin(0.25, mesh, rise(change, PLAIN), "the impostor's " + change);
    }

    private static double rise(Change change, DrawSettings settings) {
        return change.measure.applyAsDouble(shown(change.tree, 0, settings))
                - change.measure.applyAsDouble(shown(USUAL, 0, settings));
    }

    /** The plain look's sun is in the south-east, which is to the right of a camera that faces north-east. */
    @ParameterizedTest
    @ValueSource(ints = {0, 60, 120, 180, 240, 300})
    void anImpostorsLitSideFacesTheSunAtAnyRotation(int degrees) {
        double impostor = rightOverLeft(shown(turned(degrees), 45, PLAIN));
        assertTrue(impostor > 1.08, "the sunny side is " + impostor + " times as bright as the other");
        assertWithin(0.1, rightOverLeft(shown(turned(degrees), 45, MESHES)), impostor, "the contrast of the sides");
    }

    private static double rightOverLeft(Silhouette tree) {
        return tree.luminance(tree.picture(), PIXELS / 2, 0, PIXELS, PIXELS)
                / tree.luminance(tree.picture(), 0, 0, PIXELS / 2, PIXELS);
    }

    @Test
    void nothingFloatsAboveASmallImpostor() {
        List<Tree> row = new ArrayList<>();
        for (String species : List.of("spruce", "fir", "cedar", "pine")) {
            Stands.MODELS
                    .variants(species)
                    .forEach(model -> row.add(Tree.of(model, 3 * row.size() - 15, 200, 20, 77 * row.size())));
        }
        try (Studio studio = new Studio(Stands.world(Lands.level(1024), row))) {
            for (int pixels = 40; pixels <= 160; pixels += 12) {
                Image picture = studio.picture(new Camera(0, 0, 20, 0, 0, 20), pixels, pixels, Studio.PLAIN);
                Image above = Pictures.crop(picture, 0, 0, pixels, pixels / 2 - 2);
                Pictures.assertIdentical(
                        "above the tips",
                        Pictures.crop(
                                studio.background(new Camera(0, 0, 20, 0, 0, 20), pixels, pixels),
                                0,
                                0,
                                pixels,
                                pixels / 2 - 2),
                        above);
            }
        }
    }
}
