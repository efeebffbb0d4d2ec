<case title="Spaces, parentheses, an apostrophe and an accent in the host compiler's path do not break the build">
  <origin>https://forums.developer.nvidia.com/</origin>
  <build>
    <host-compiler folder="Zoë's tools (x86)"/>
  </build>
  <builds/>
  <output is="started" needs-gpu="no"/>
  <output is="result=42"/>
</case>
