package flywood.internal.render.model;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.*;

import flywood.gl.Geometry;
import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.Program;
import flywood.gl.Scope;
import flywood.gl.Texture;
import flywood.internal.render.shader.Sampler;
import flywood.world.Image;
import flywood.world.Material;
import flywood.world.Mesh;
import flywood.world.TreeModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The intrinsic state on the GPU. Each model, mesh and picture is uploaded once, however many trees or models use it. */
public final class ModelStore implements GlObject {
    /** One part of one level of a model, ready to draw. */
    public record Part(
            Geometry geometry,
            Material material,
            Texture albedo,
            @Nullable Texture normals) {
        /** Makes this the geometry and the material of the next draw calls. */
        public void bind(Program program) {
            geometry.bind();
            Sampler.ALBEDO_MAP.bind(albedo);
            if (normals != null) {
                Sampler.NORMAL_MAP.bind(normals);
            }
            program.set("alphaCutoff", material.alphaCutoff());
            program.set("foliage", material.isFoliage() ? 1 : 0);
            program.set("backSign", material.sides() == Material.Sides.BOTH ? -1 : 1);
            if (material.sides() == Material.Sides.FRONT) {
                glEnable(GL_CULL_FACE);
            } else {
                glDisable(GL_CULL_FACE);
            }
        }
    }

    private record Picture(Image image, float alphaCutoff) {
        static Picture of(TreeModel.Part part) {
            return new Picture(part.material().texture(), part.material().alphaCutoff());
        }
    }

    private final Gpu gpu;
    private final Scope scope = new Scope();
    private final Map<TreeModel, List<List<Part>>> models = new HashMap<>();
    private final Map<Mesh, Geometry> meshes = new HashMap<>();
    private final Map<Picture, Texture> albedos = new HashMap<>();
    private final Map<Image, Texture> normalMaps = new HashMap<>();

    public ModelStore(Gpu gpu) {
        this.gpu = gpu;
    }

    /** Uploads those that are not here yet. */
    public void addAll(List<TreeModel> wanted) {
        List<TreeModel> missing =
                wanted.stream().filter(model -> !models.containsKey(model)).toList();
        missing.stream()
                .flatMap(model -> model.levels().stream())
                .flatMap(level -> level.parts().stream())
                .map(Picture::of)
                .distinct()
                .filter(picture -> !albedos.containsKey(picture))
                .toList()
                .parallelStream()
                .collect(Collectors.toMap(
                        picture -> picture, picture -> Mipmaps.of(picture.image(), picture.alphaCutoff())))
                .forEach((picture, levels) ->
                        albedos.put(picture, scope.own(Textures.ofColor(gpu, picture.image(), levels))));
        for (TreeModel model : missing) {
            List<List<Part>> levels = new ArrayList<>();
            model.levels()
                    .forEach(level ->
                            levels.add(level.parts().stream().map(this::upload).toList()));
            models.put(model, levels);
        }
    }

    private Part upload(TreeModel.Part part) {
        Image normalMap = part.material().normalMap();
        return new Part(
                meshes.computeIfAbsent(
                        part.mesh(), mesh -> scope.own(new Geometry(gpu, mesh.vertices(), mesh.indices(), 3, 3, 2, 4))),
                part.material(),
                requireNonNull(albedos.get(Picture.of(part))),
                normalMap == null
                        ? null
                        : normalMaps.computeIfAbsent(normalMap, image -> scope.own(Textures.ofData(gpu, image))));
    }

    /** The parts of a model that was added. */
    public List<Part> parts(TreeModel model, int level) {
        return requireNonNull(models.get(model)).get(level);
    }

    @Override
    public void close() {
        scope.close();
    }
}
