// See Material.

uniform sampler2D albedoMap;
uniform float alphaCutoff;
uniform float foliage;
uniform float backSign; // what the normal is multiplied by on the back of a triangle
