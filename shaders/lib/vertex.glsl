// A vertex of a tree's mesh, which is intrinsic state. The layout is that of Mesh.java.

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec2 vertexUv;
layout(location = 3) in vec4 vertexColorAndOcclusion;

// Returns the vertex colour as a factor on sRGB values. It approximates the power 1 / 2.2.
vec3 vertexTint() {
    vec3 root = sqrt(vertexColorAndOcclusion.rgb);
    return root * (1.18 - 0.18 * root);
}
