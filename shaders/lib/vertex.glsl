// A vertex of a tree's mesh: the intrinsic state. The layout is that of Mesh.

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec2 vertexUv;
layout(location = 3) in vec4 vertexColorAndOpenness;

// The vertex colour as a factor on stored sRGB values.
vec3 vertexTint() {
    vec3 root = sqrt(vertexColorAndOpenness.rgb);
    return root * (1.18 - 0.18 * root);
}
