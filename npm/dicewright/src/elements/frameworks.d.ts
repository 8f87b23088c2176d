// Brings in the modules that `tags.ts` augments. An import there would be published, and fail wherever one is missing.
import "react";
import "vue";
