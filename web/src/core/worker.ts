import load from "@core";
import { serve } from "./serve.ts";

serve(load);
